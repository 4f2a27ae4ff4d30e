// The script of an exported page.
import { spokenReadings } from '../../src/draw/readouts/spoken';
import { parseScene } from '../../src/scene/file';
import { PlumbError } from '../../src/scene/message';
import { listenToKeys, touchKeys, typingField } from './keys';
import { darkness, dataBlock, element, t, translate } from './page';
import style from './player.css?inline';
import { Player } from './player';
import { plotStrip } from './plots';
import { Stage } from './canvas';
import { transport } from './transport';

const notice = element('p', { role: 'alert' });

/** The meters and notes are painted on the canvas. This list, which is not seen, gives them to screen readers. */
function readingList(player: Player): HTMLElement {
  const list = element('ul', { class: 'spoken', 'aria-label': t('Readings on the canvas') });
  player.listeners.push((still) => {
    const lines = spokenReadings(still, translate);
    if (lines.length !== list.children.length) list.replaceChildren(...lines.map(() => element('li')));
    lines.forEach((line, index) => (list.children[index].textContent = line));
  });
  return list;
}

/** `#play` starts the scene at once, and `#t=2.5` shows it at that time. */
function obeyAddress(player: Player): void {
  const options = new URLSearchParams(location.hash.slice(1));
  const time = Number(options.get('t'));
  if (time > 0 && Number.isFinite(time)) player.runTo(time);
  else if (options.has('play')) player.setPlaying(true);
}

function start(): void {
  const player = new Player(parseScene(dataBlock('scene')));
  const stage = new Stage(player);
  document.body.append(
    element('main', {}, stage.canvas, touchKeys(player), readingList(player)),
    ...typingField(player),
    plotStrip(player),
    transport(player, stage),
  );
  player.listeners.push(() => {
    const { problem, playing, seeking } = player;
    notice.textContent = problem && translate(problem);
    document.body.dataset.stateHash = playing || seeking !== undefined ? '' : player.stateHash();
  });
  listenToKeys(player);
  darkness.addEventListener('change', () => player.wake());
  obeyAddress(player);
}

document.head.append(element('style', {}, style));
document.body.append(notice);
try {
  start();
} catch (error) {
  if (!(error instanceof PlumbError)) throw error;
  notice.textContent = translate(error.problem);
}
