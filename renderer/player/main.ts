// The script of an exported page.
import { spokenReadings } from '../../src/draw/readouts/spoken';
import type { Run } from '../../src/playback/run';
import { parseScene } from '../../src/scene/file';
import { PlumbError } from '../../src/scene/message';
import { SceneCanvas } from './canvas';
import { FrameLoop } from './frame-loop';
import { listenToKeys, touchKeys, typingField } from './keys';
import { darkness, dataBlock, element, t, translate } from './page';
import style from './player.css?inline';
import { plotStrip } from './plots';
import { transport } from './transport';

const notice = element('p', { role: 'alert' });
const warning = element('p', { role: 'status', class: 'warning' });

/** The meters and notes are painted on the canvas. This list, which is not seen, gives them to screen readers. */
function readingList(loop: FrameLoop): HTMLElement {
  const list = element('ul', { class: 'spoken', 'aria-label': t('Readings on the canvas') });
  loop.onFrame((still) => {
    const lines = spokenReadings(still, translate);
    if (lines.length !== list.children.length) list.replaceChildren(...lines.map(() => element('li')));
    lines.forEach((line, index) => (list.children[index].textContent = line));
  });
  return list;
}

/** `#play` starts the scene at once, and `#t=2.5` shows it at that time. */
function applyUrlOptions(run: Run): void {
  const options = new URLSearchParams(location.hash.slice(1));
  const time = Number(options.get('t'));
  if (time > 0 && Number.isFinite(time)) run.goToTime(time);
  else if (options.has('play')) run.play();
}

function start(): void {
  const loop = new FrameLoop(parseScene(dataBlock('scene')));
  const { player } = loop;
  const view = new SceneCanvas(loop);
  document.body.append(
    element('main', {}, view.canvas, touchKeys(player), readingList(loop)),
    ...typingField(player),
    plotStrip(loop),
    transport(loop, view),
  );
  loop.onFrame(() => {
    const { problem, playing, seeking, latest } = player.run;
    notice.textContent = problem && translate(problem);
    const text = latest?.warnings.map(translate).join('\n') ?? '';
    // A screen reader would say it again each time that it was set.
    if (warning.textContent !== text) warning.textContent = text;
    document.body.dataset.stateHash = playing || seeking !== null ? '' : latest?.stateHash;
  });
  listenToKeys(player);
  darkness.addEventListener('change', () => loop.wake());
  applyUrlOptions(player.run);
}

document.head.append(element('style', {}, style));
document.body.append(notice, warning);
try {
  start();
} catch (error) {
  if (!(error instanceof PlumbError)) throw error;
  notice.textContent = translate(error.problem);
}
