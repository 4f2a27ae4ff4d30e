// What must hold for the objects of a scene together.
import { kindOf, KINDS, type SceneObject } from '../kinds';
import { LIMITS } from '../limits';
import { lookupIn } from '../lookup';
import { message } from '../message';
import { objectFilter, type Scene } from '../scene';
import type { Finding } from './finding';

const nodeCount = (object: SceneObject): number => kindOf(object).nodeCount?.(object) ?? 0;

export const hasNodes = (object: SceneObject): boolean => nodeCount(object) > 0;

const softObjects = objectFilter(hasNodes);

function checkNodeCount(scene: Scene): Finding[] {
  const soft = softObjects(scene);
  const total = soft.reduce((sum, object) => sum + nodeCount(object), 0);
  if (total <= LIMITS.nodes) return [];
  const largest = soft.reduce((most, object) => (nodeCount(object) > nodeCount(most) ? object : most));
  const problem = message('Ropes and cloth have {{total}} nodes, past the limit of 500,000. {{id}} has {{nodes}}.', {
    total: total.toLocaleString('en'),
    id: largest.id,
    nodes: nodeCount(largest).toLocaleString('en'),
  });
  return [{ ...problem, severity: 'fatal', objectId: largest.id }];
}

export function checkWholeScene(scene: Scene): Finding[] {
  const lookup = lookupIn(scene);
  return [...checkNodeCount(scene), ...Object.values(KINDS).flatMap((kind) => kind.checkAll?.(lookup) ?? [])];
}
