import { expect } from 'vitest';
import { documentStore, loadDocument } from '../../renderer/editor/document';
import { currentCamera, setCamera, setTool, viewStore } from '../../renderer/editor/view';
import * as controller from '../../renderer/pointer/controller';
import { visibleHandles } from '../../renderer/pointer/handles';
import { dropKeyboardPointer, keyboardPointerKey } from '../../renderer/pointer/keyboard-pointer';
import { toScreen } from '../../src/draw/camera';
import { createScene } from '../../src/scene/scene';

export const state = () => documentStore.getState();
export const objects = () => state().scene.objects;
/** The one selected object, which is also the one that was just made. */
export function selected() {
  expect(state().selection).toHaveLength(1);
  return objects()[state().selection[0]];
}

export const ball = (id, position, radius = 0.5, more = {}) => ({
  id,
  kind: 'body',
  position,
  shapes: [{ type: 'circle', radius }],
  ...more,
});
export const box = (id, position, [width, height] = [1, 1], more = {}) => ({
  id,
  kind: 'body',
  position,
  shapes: [{ type: 'box', width, height }],
  ...more,
});
export const floor = box('floor', [0, -0.25], [40, 0.5], { motion: 'static' });

/** A fresh document at 80 pixels a metre, where the pointer snaps to tenths of a metre. */
export function start(sceneObjects = [], world = {}) {
  controller.pointerLeave();
  dropKeyboardPointer();
  loadDocument(createScene(sceneObjects, world));
  viewStore.setState({ tool: 'select', snapping: true });
  setCamera({ center: [0, 2], zoom: 80, width: 1200, height: 900 });
}

const at = (point, keys) => ({ screen: toScreen(currentCamera(), point), ...keys });

export const hover = (point, keys) => controller.pointerMove(at(point, keys));
export const release = (point, keys) => controller.pointerUp(at(point, keys));

export function press(point, keys = {}) {
  hover(point, keys);
  controller.pointerDown(at(point, keys), { clicks: keys.clicks });
}

export function click(point, keys) {
  press(point, keys);
  release(point, keys);
}

export function doubleClick(point) {
  click(point);
  click(point, { clicks: 2 });
}

/** Through each of the points, in several steps. */
export function drag(points, keys) {
  press(points[0], keys);
  points.slice(1).forEach((to, index) => {
    for (const share of [0.25, 0.5, 0.75, 1])
      hover(
        to.map((end, axis) => points[index][axis] * (1 - share) + end * share),
        keys,
      );
  });
  release(points.at(-1), keys);
}

export function draw(tool, points, keys) {
  setTool(tool);
  if (points.length === 1) click(points[0], keys);
  else drag(points, keys);
  return selected();
}

export const key = (name, keys) => keyboardPointerKey(name, keys) || controller.keyDown(name, keys);

/** A tab in the text is the Tab key, and a new line is Enter. */
export function type(text) {
  for (const character of text) key({ '\t': 'Tab', '\n': 'Enter' }[character] ?? character);
}

export function handle(id) {
  const found = visibleHandles().find((candidate) => candidate.id === id);
  expect(found, `the handle ${id}`).toBeDefined();
  return found.point;
}

export const near = (values, digits = 9) => values.map((value) => expect.closeTo(value, digits));
export const degrees = (angle) => (angle / 180) * Math.PI;
