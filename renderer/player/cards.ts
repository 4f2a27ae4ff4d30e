// The panel of notes, meters and sliders, as elements of the page.
import { CanvasPainter } from '../../src/draw/canvas-painter';
import { drawingOf } from '../../src/draw/kinds';
import { meterText, meterTitle } from '../../src/draw/kinds/meter';
import { noteText } from '../../src/draw/kinds/note';
import { stopwatchFace } from '../../src/draw/kinds/stopwatch';
import { shownValue, sliderRange } from '../../src/draw/kinds/variable-slider';
import type { Still } from '../../src/draw/still';
import { formatReading } from '../../src/draw/text';
import type { Player } from '../../src/playback/player';
import type { Card, Meter, Note, Stopwatch, VariableSlider } from '../../src/scene/kinds/cards';
import type { Variable } from '../../src/scene/kinds/variable';
import { everyLevel, levelOf } from '../../src/scene/levels';
import { findObject, type Scene } from '../../src/scene/scene';
import { AnswerForm } from '../dom/answer-form';
import { element, sharpContext } from '../dom/element';
import type { FrameLoop } from './frame-loop';
import { currentTheme, setText, t, translate } from './page';
import { cardsOf } from './staging';

/** In pixels: of a card that is painted. */
const TEXT_SIZE = 14;

interface CardView {
  element: HTMLElement;
  show(still: Still): void;
}

function noteView(note: Note, player: Player): CardView {
  const text = element('p');
  const form = note.question && new AnswerForm({ t, readings: () => player.run.latest?.readings });
  return {
    element: element('div', { class: 'card note' }, text, form?.element ?? ''),
    show(still) {
      const prompt = noteText(note, still);
      setText(text, prompt);
      form?.show(note.question!, still.scene, prompt);
    },
  };
}

function meterView(meter: Meter): CardView {
  const [title, value] = [element('span'), element('b')];
  return {
    element: element('p', { class: 'card meter' }, title, element('span', { class: 'spoken' }, ': '), value),
    show(still) {
      const mistake = still.readings?.mistakes.get(meter.formula);
      setText(title, meterTitle(meter, still.scene, translate));
      setText(value, mistake ? translate(mistake) : meterText(meter, still));
      value.className = mistake ? 'mistake' : '';
    },
  };
}

function sliderView(slider: VariableSlider, player: Player, level: Scene): CardView {
  const variableIn = (scene: Scene): Variable => findObject(scene, slider.variable, 'variable')!;
  const first = variableIn(level);
  const title = slider.name ?? first.name ?? first.id;
  const input = Object.assign(element('input', { type: 'range', 'aria-label': title }), sliderRange(first));
  const reading = element('b');
  input.addEventListener('input', () => player.setVariable(first.id, input.valueAsNumber));
  return {
    element: element('div', { class: 'card slider' }, element('span', {}, title), reading, input),
    show(still) {
      const value = shownValue(variableIn(still.scene), still);
      setText(reading, formatReading(value, first.unit, 5));
      input.value = String(value);
      input.setAttribute('aria-valuetext', reading.textContent);
    },
  };
}

function stopwatchView(watch: Stopwatch, { run }: Player): CardView {
  const [reading, toggle, zero] = [
    element('b'),
    element('button', { class: 'main' }),
    element('button', {}, t('Zero')),
  ];
  const press = (button: 'toggle' | 'reset'): void => run.send({ type: 'stopwatch', id: watch.id, button });
  zero.addEventListener('click', () => press('reset'));
  toggle.addEventListener('click', () => {
    // Before the run there is no time to take, so Start plays the scene as well.
    const isAtStart = !run.playing && run.latest?.endTime === 0;
    if (!isAtStart || watch.start.type === 'by-hand') press('toggle');
    if (isAtStart) run.play();
  });
  const title = watch.name || t('Stopwatch');
  const attributes = { class: 'card meter stopwatch', role: 'group', 'aria-label': title };
  return {
    element: element('div', attributes, element('span', {}, title), reading, toggle, zero),
    show(still) {
      const face = stopwatchFace(watch, still);
      setText(reading, face.time);
      setText(toggle, translate(face.toggle));
    },
  };
}

/** Any other card is painted as the canvas would. */
function paintedView(card: Card): CardView {
  const canvas = element('canvas', { role: 'img' });
  const drawing = drawingOf(card);
  const placed: Card = { ...card, screen: undefined, position: [0, 0], textSize: 1 };
  return {
    element: element('div', { class: 'painted' }, canvas),
    show(still) {
      const [across, down] = drawing.cardSize!(card, still);
      canvas.style.width = `${across * TEXT_SIZE}px`;
      canvas.style.aspectRatio = `${across} / ${down}`;
      canvas.setAttribute('aria-label', drawing.spoken?.(card, still, translate).join('; ') || (card.name ?? card.id));
      const { clientWidth: width, clientHeight: height } = canvas;
      const context = sharpContext(canvas);
      context.clearRect(0, 0, width, height);
      const camera = {
        center: [across / 2, -down / 2] as [number, number],
        zoom: Math.max(1, width - 2) / across,
        width,
        height,
      };
      drawing.paint(placed, {
        ...still,
        painter: new CanvasPainter(context),
        camera,
        theme: currentTheme(),
        translate,
      });
    },
  };
}

function viewOf(card: Card, player: Player, level: Scene): CardView {
  if (card.kind === 'note') return noteView(card, player);
  if (card.kind === 'stopwatch') return stopwatchView(card, player);
  if (card.kind === 'meter') return meterView(card);
  return card.kind === 'variableSlider' ? sliderView(card, player, level) : paintedView(card);
}

/** In the scene's order. `isInPanel` changes its mind when a phone is turned, and what was typed outlasts that. */
export function cardPanel(loop: FrameLoop, isInPanel: (id: string) => boolean): HTMLElement[] {
  const cards = everyLevel(loop.player.run.scene).flatMap((level) => cardsOf(level).map((card) => ({ card, level })));
  return cards.map(({ card, level }) => {
    const view = viewOf(card, loop.player, level);
    if (card.color) view.element.style.setProperty('--tint', card.color.slice(0, 7));
    loop.onFrame((still) => {
      view.element.hidden = levelOf(still.scene) !== levelOf(level) || !isInPanel(card.id);
      if (!view.element.hidden) view.show(still);
    });
    return view.element;
  });
}
