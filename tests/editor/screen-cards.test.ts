import fc from 'fast-check';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { edit, select, undo } from '../../renderer/editor/document';
import { insertScene, selectionAsText } from '../../renderer/editor/insert';
import { putInWorld, putOnScreen } from '../../renderer/editor/screen-cards';
import { duplicateSelection, nudgeSelection, selectAll } from '../../renderer/editor/selection-edits';
import { currentCamera, setCamera } from '../../renderer/editor/view';
import { addMeters } from '../../renderer/panels/measure/measuring';
import { currentMoment } from '../../renderer/playback/moment';
import { usePresenting } from '../../renderer/ui/tabs';
import { zoomToFit } from '../../renderer/viewport/framing';
import { toScreen, toWorldPoint } from '../../src/draw/camera';
import { objectBounds } from '../../src/draw/geometry';
import { sliderTrack } from '../../src/draw/kinds/variable-slider';
import { boxesOverlap } from '../../src/draw/readouts/label-layout';
import { cardBoxes, placedCard } from '../../src/draw/screen-cards';
import { THEMES } from '../../src/draw/theme';
import { exportSvg } from '../../src/formats/svg-export';
import { parseScene } from '../../src/scene/file';
import { CORNERS } from '../../src/scene/kinds/cards';
import { createScene } from '../../src/scene/scene';
import { ball, click, drag, draw, handle, near, objects, selected, start, state } from './driver';

const world = (pixel) => toWorldPoint(currentCamera(), pixel);

/** Left, top, right and bottom on the canvas. */
function pixels(id) {
  const { minX, minY, maxX, maxY } = objectBounds(objects()[id], currentMoment());
  return [...toScreen(currentCamera(), [minX, maxY]), ...toScreen(currentCamera(), [maxX, minY])];
}
const shifted = (box, [x, y]) => box.map((side, index) => side + (index % 2 ? y : x));
const inside = (id) => [pixels(id)[0] + 6, pixels(id)[1] + 6];
const overlapping = (boxes) => boxes.filter((a, index) => boxes.slice(index + 1).some((b) => boxesOverlap(a, b)));
const covered = (...ids) => overlapping(ids.map((id) => objectBounds(objects()[id], currentMoment())));

beforeEach(() =>
  start([
    { id: 'note', kind: 'note', text: 'Watch the bob', screen: {} },
    { id: 'clock', kind: 'meter', screen: {} },
    { id: 'k', kind: 'variable', value: 1, min: 1, max: 5 },
    { id: 'slider', kind: 'variableSlider', variable: 'k', screen: { corner: 'bottom-left' } },
    { id: 'old', kind: 'note', text: 'In the world', position: [2, 4] },
    ball('bob', [0, 1]),
  ]),
);
afterEach(() => usePresenting.setState(false, true));

test('a card keeps its place and size at any zoom and pan, and its corner when the window changes', () => {
  const [clock, slider] = [pixels('clock'), pixels('slider')];
  for (const camera of [{ zoom: 5e4 }, { zoom: 1e-9, center: [3e11, -1e11] }]) {
    setCamera(camera);
    expect(pixels('clock')).toEqual(near(clock, 4));
  }
  setCamera({ zoom: 80, center: [0, 0], height: 500 });
  expect(pixels('slider')).toEqual(near(shifted(slider, [0, -400]), 6));
});

test('cards never overlap or leave a picture that has room for them', () => {
  const offset = fc.option(fc.tuple(fc.nat(2000), fc.nat(2000)), { nil: undefined });
  const card = fc.record({ text: fc.lorem({ maxCount: 20 }), corner: fc.constantFrom(...CORNERS), offset });
  const size = fc.record({ width: fc.integer({ min: 900, max: 2500 }), height: fc.integer({ min: 600, max: 1400 }) });
  fc.assert(
    fc.property(fc.array(card, { maxLength: 8 }), size, (cards, { width, height }) => {
      const scene = createScene(cards.map(({ text, ...screen }, n) => ({ id: `n${n}`, kind: 'note', text, screen })));
      const boxes = [...cardBoxes({ scene, frame: null, camera: { ...currentCamera(), width, height } }).values()];
      expect(boxes).toHaveLength(cards.length);
      expect(overlapping(boxes)).toEqual([]);
      expect(boxes.filter((box) => box.minX < 0 || box.minY < 0 || box.maxX > width || box.maxY > height)).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('a note that is too wide for the picture wraps, and stays legible', () => {
  start([{ id: 'note', kind: 'note', text: 'Predict the speed. '.repeat(12), lineLength: 200, screen: {} }]);
  setCamera({ width: 360 });
  expect(cardBoxes(currentMoment()).get('note').textSize).toBe(14);
  expect(pixels('note')[2]).toBeLessThan(360);
});

test('new cards are on the screen, and cover no other card', () => {
  edit('Move', (draft) => void (draft.objects.old.position = world([20, 130])));
  addMeters(['bob.x', 'bob.y']);
  const made = [draw('meter', [[0, 1]]), draw('energyBars', [world([20, 20])]), draw('note', [world([700, 600])])];
  expect(made.map(({ screen }) => screen.offset !== undefined)).toEqual([false, true, true]);
  expect(pixels(made[2].id).slice(0, 2)).toEqual(near([700, 600], 0));
  const ids = state().scene.order.filter((id) => objects()[id].screen);
  expect([ids.length, covered(...ids)]).toEqual([8, []]);
  expect(covered('old', 'meter1', 'meter2', made[0].id)).toEqual([]);
});

test('a card is picked over whatever lies in the world, by a box, and by Select all', () => {
  edit('Move', (draft) => void (draft.objects.old.position = world(pixels('clock'))));
  click(world(inside('clock')));
  expect(state().selection).toEqual(['clock']);
  drag([world([300, 800]), world([2, 898])]);
  expect(state().selection).toEqual(['slider']);
  selectAll();
  expect(state().selection).toEqual(['note', 'clock', 'slider', 'old', 'bob']);
});

test('a dragged card follows the pointer, holds to its nearest corner, and goes back on undo', () => {
  const before = pixels('clock');
  drag([world(inside('clock')), world(shifted(inside('clock'), [903, 611]))]);
  expect(pixels('clock')).toEqual(near(shifted(before, [903, 611]), 0));
  expect(selected().screen.corner).toBe('bottom-right');
  nudgeSelection([0.1, 0], currentMoment());
  expect(pixels('clock')).toEqual(near(shifted(before, [911, 611]), 0));
  undo();
  undo();
  expect(pixels('clock')).toEqual(before);
});

test('copies cover nothing, and one that is dragged off is where it is put', () => {
  const before = pixels('clock');
  drag([world(inside('clock')), world(shifted(inside('clock'), [400, 0]))], { alt: true });
  const copy = selected().id;
  expect([pixels('clock'), pixels(copy)]).toEqual([before, near(shifted(before, [400, 0]), 0)]);
  duplicateSelection(0.1);
  const duplicate = selected().id;
  insertScene('Paste', parseScene(selectionAsText()), [0, 0]);
  expect(covered('note', 'clock', copy, duplicate, selected().id)).toEqual([]);
});

test('a corner resizes a card, and its stack makes room', () => {
  select(['note']);
  const [left, top, right, bottom] = pixels('note');
  drag([handle('resize 1,-1'), world([2 * right - left, 2 * bottom - top])]);
  expect(selected().screen).toEqual({ corner: 'top-left', textSize: 28 });
  expect(covered('note', 'clock')).toEqual([]);
});

test('a card goes between the world and the screen without a jump', () => {
  setCamera({ zoom: 130, center: [0.3, 2.2] });
  for (const [id, move] of [
    ['old', putOnScreen],
    ['slider', putInWorld],
  ]) {
    const before = pixels(id);
    edit('On the screen', (draft) => move(draft.objects[id], currentMoment()));
    expect(pixels(id)).toEqual(near(before, 0));
  }
  expect([objects().old.screen.textSize, objects().slider.screen]).toEqual([20.8, undefined]);
});

test('zoom to fit frames the scene alone, and clear of the cards', () => {
  start([ball('bob', [0, 0], 3), { id: 'bars', kind: 'energyBars', screen: { textSize: 20 } }]);
  zoomToFit();
  const [left, top, right, bottom] = pixels('bob');
  expect(covered('bob', 'bars')).toEqual([]);
  expect([left > 0, top > 0, right < 1200, bottom < 900, right - left > 650]).not.toContain(false);
});

test('a presentation enlarges the cards, and their sliders work', () => {
  const [left, , right] = pixels('slider');
  usePresenting.setState(true, true);
  expect(pixels('slider')[2] - pixels('slider')[0]).toBeCloseTo(1.6 * (right - left));
  click(world(sliderTrack(placedCard(objects().slider, currentMoment()), currentCamera()).to));
  expect(objects().k.value).toBe(5);
});

test('a picture has each card once, wherever the camera is', () => {
  setCamera({ center: [500, 500] });
  const svg = exportSvg({ ...currentMoment(), theme: THEMES.light }, 'a');
  expect([svg.split('Watch the bob').length - 1, svg.includes('In the world')]).toEqual([1, false]);
});
