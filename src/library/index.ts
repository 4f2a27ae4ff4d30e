import { checkScene, type Finding } from '../scene/checks';
import { withOverrides } from '../scene/edit/override';
import { parseScene } from '../scene/file';
import { firstLevel, openLevel } from '../scene/levels';
import { PlumbError } from '../scene/message';
import type { Scene } from '../scene/scene';
import { withoutUserData, withPlainNumbers } from '../scene/user-data';
import { checkedLevel, withPlainErrors } from './arguments';
import type * as Public from './plumb';
import { simulationOf } from './simulation';

/** Callers get a view, so that the scene's layout in memory is no part of the promise. */
const scenes = new WeakMap<Public.Scene, Scene>();

function refuseIfFaulty(finding: Finding): void {
  if (finding.severity !== 'warning') throw new PlumbError(finding);
}

function frozen<Data>(data: Data): Data {
  if (typeof data === 'object' && data !== null && !Object.isFrozen(data))
    Object.values(Object.freeze(data)).forEach(frozen);
  return data;
}

/** A name, a promise or a response, where the contents of the file were meant. */
function isMistakenSource(source: unknown): boolean {
  if (typeof source === 'string') return /^[^{\n]*\.(plumb|json)$/i.test(source);
  return typeof source !== 'object' || source === null || ['then', 'arrayBuffer', 'href'].some((key) => key in source);
}

function toSource(source: string | object): string | Uint8Array {
  if (isMistakenSource(source)) {
    throw new TypeError('loadScene takes the text, the bytes or the parsed JSON of a file. Read the file first.');
  }
  if (typeof source === 'string') return source;
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  return source instanceof ArrayBuffer ? new Uint8Array(source) : (JSON.stringify(source) ?? '');
}

function readScene(source: string | object, { level, set, onWarning }: Public.LoadOptions): Scene {
  let scene = parseScene(toSource(source), (finding) => {
    refuseIfFaulty(finding);
    onWarning?.(finding.text);
  });
  scene = level === undefined ? firstLevel(scene) : checkedLevel(scene, level);
  if (set) {
    scene = withOverrides(scene, Object.entries(set));
    checkScene(scene).forEach(refuseIfFaulty);
  }
  return scene;
}

function contentsOf({ order, objects, world }: Scene): Public.Contents {
  return { objects: order.map((id) => withoutUserData(objects[id], withPlainNumbers)), timeStep: world.timeStep };
}

export const loadScene: typeof Public.loadScene = (source, options) => {
  const scene = withPlainErrors(() => readScene(source, options ?? {}));
  const levels = (scene.levels ?? []).map(({ id, name }) => ({ id, name, ...contentsOf(openLevel(scene, id)) }));
  const view = frozen({ ...contentsOf(scene), levels });
  scenes.set(view, scene);
  return view;
};

export const createSimulation: typeof Public.createSimulation = (view) => {
  const scene = scenes.get(view);
  if (!scene) throw new TypeError('createSimulation takes a scene that loadScene has returned.');
  return simulationOf(scene);
};
