// The script of an exported page.
import '../ui/styles/tokens.css';
import './player.css';
import { spokenReadings } from '../../src/draw/readouts/spoken';
import type { Run } from '../../src/playback/run';
import { PlumbError } from '../../src/scene/message';
import { element } from '../dom/element';
import { SceneCanvas } from './canvas';
import { cardPanel } from './cards';
import { FrameLoop } from './frame-loop';
import { listenToKeys, touchKeys, typingField } from './keys';
import { contents, darkness, setText, t, translate } from './page';
import { resultViews } from './results';
import { transport } from './transport';

const notice = element('p', { role: 'alert' });
const warning = element('p', { role: 'status', class: 'warning' });

/** This list, which is not seen, gives screen readers what is painted on the canvas. */
function readingList(loop: FrameLoop, view: SceneCanvas): HTMLElement {
  const list = element('ul', { class: 'spoken', 'aria-label': t('Readings on the canvas') });
  loop.onFrame((still) => {
    const lines = spokenReadings({ ...still, scene: view.staging.onCanvas(still.scene) }, translate);
    if (lines.length !== list.children.length) list.replaceChildren(...lines.map(() => element('li')));
    lines.forEach((line, index) => setText(list.children[index], line));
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
  const loop = new FrameLoop(contents.scene);
  const { player } = loop;
  const view = new SceneCanvas(loop);
  loop.onFrame(() => document.body.classList.toggle('with-cards', view.staging.inPanel.size > 0));
  const cards = element('div', { class: 'cards' }, ...cardPanel(loop, (id) => view.staging.inPanel.has(id)));
  const title = element('h1', {}, contents.title);
  const results = element('div', { class: 'results' }, ...resultViews(loop));
  document.body.classList.toggle('with-results', results.children.length > 0);
  document.body.append(
    element('main', {}, view.canvas, touchKeys(player), readingList(loop, view), ...typingField(player)),
    transport(loop, view),
    element('div', { class: 'work' }, element('aside', {}, title, cards), results),
  );
  loop.onFrame(() => {
    const { problem, playing, seeking, latest } = player.run;
    setText(notice, problem ? translate(problem) : '');
    setText(warning, latest?.warnings.map(translate).join('\n') ?? '');
    document.body.dataset.stateHash = playing || seeking !== null ? '' : latest?.stateHash;
  });
  listenToKeys(player);
  darkness.addEventListener('change', () => loop.wake());
  applyUrlOptions(player.run);
}

const followTheme = (): void => void (document.documentElement.dataset.theme = darkness.matches ? 'dark' : 'light');
darkness.addEventListener('change', followTheme);
followTheme();
document.body.append(element('header', {}, notice, warning));
try {
  start();
} catch (error) {
  if (!(error instanceof PlumbError)) throw error;
  notice.textContent = translate(error.problem);
}
