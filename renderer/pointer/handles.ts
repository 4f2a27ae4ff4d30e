import { screenCards } from '../../src/draw/screen-cards';
import { distance } from '../../src/math/vec2';
import type { Scene } from '../../src/scene/scene';
import { documentStore } from '../editor/document';
import { unlocked } from '../editor/flags';
import { nearest } from '../editor/snapping';
import { viewStore } from '../editor/view';
import { editorKindOf } from '../kinds';
import { currentFrame } from '../playback/store';
import type { Handle, Pointer } from '../tools/tool';
import { frameHandles } from './frame-handles';
import { moving } from './moving';

let last: { inputs: unknown[]; handles: Handle[] } = { inputs: [], handles: [] };

function ownHandles(scene: Scene, id: string, pixel: number): Handle[] {
  const object = scene.objects[id];
  return editorKindOf(object).handles?.(object, { scene, pixel, move: (start) => moving([id], id, start) }) ?? [];
}

function handlesAfresh(): Handle[] {
  const { scene, selection } = documentStore.getState();
  const { camera, pointsOf } = viewStore.getState();
  const ids = unlocked(selection).filter((id) => !scene.objects[id].hidden);
  const pixel = 1 / camera.zoom;
  const own = ids.length === 1 ? ownHandles(scene, ids[0], pixel) : [];
  return ids.length === 0 || pointsOf !== null ? own : [...own, ...frameHandles(scene, ids, pixel)];
}

/** The selection's handles. There are none in a run, or with another tool than Select in hand. */
export function visibleHandles(): Handle[] {
  const { scene, selection } = documentStore.getState();
  const { camera, tool, pointsOf, activeHandle } = viewStore.getState();
  if (tool !== 'select' || currentFrame()) return [];
  const inputs = [scene, selection, screenCards(scene).length > 0 ? camera : camera.zoom, pointsOf, activeHandle];
  if (inputs.some((input, index) => input !== last.inputs[index])) last = { inputs, handles: handlesAfresh() };
  return last.handles;
}

export function handleAt({ point, pixel, reach }: Pointer): Handle | undefined {
  const gap = (handle: Handle): number =>
    distance(handle.point, point) / pixel + (handle.look === 'small' || handle.look === 'unseen' ? 2 : 0);
  return nearest(visibleHandles(), gap, reach + 3);
}
