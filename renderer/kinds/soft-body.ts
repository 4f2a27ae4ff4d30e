import { Box, createLucideIcon } from 'lucide-react';
import { paletteColor } from '../../src/draw/theme';
import { atan2 } from '../../src/math/portable';
import { cross, dot, rotate, subtract, toLocal, type Vec2 } from '../../src/math/vec2';
import { bodyContains } from '../../src/scene/kinds/body/geometry';
import type { SoftBody } from '../../src/scene/kinds/soft';
import { formOf, softMass, suitedMaterial } from '../../src/scene/kinds/soft/form';
import { meshOf } from '../../src/scene/kinds/soft/mesh';
import { isGas } from '../../src/scene/kinds/soft/schema';
import { lookupIn } from '../../src/scene/lookup';
import { message } from '../../src/scene/message';
import { makeRigid, makeSoft } from '../../src/scene/operations/soften';
import { SOFT_BLOCK, SOFT_POINT } from '../../src/sim/blocks';
import { currentScene } from '../editor/document';
import { designSelection, inDesign } from '../tools/design';
import { bodyEditing } from './body';
import { shapeCommand } from './body/commands';
import { OnlyShapeSection, ShapesControl } from './body/inspector/ShapesControl';
import { asBody, worldOutline } from './body/outline';
import { spliceHandles, straighten } from './body/points';
import type { EditorKind, StartFrom } from './kind';

const icon = (name: string, d: string): typeof Box => createLucideIcon(name, [['path', { d, key: name }]]);
const Jelly = icon('jelly', 'M3 20c3-4 0-9 3-13 2-3 10-3 12 0 3 4 0 9 3 13zM9 9c-1 2-.5 4-1 6');
const Balloon = icon('balloon', 'M12 17c-4 0-7-4-7-8a7 7 0 0 1 14 0c0 4-3 8-7 8zl-1.5 3h3zM9 8a3 3 0 0 1 2-2.5');

/** Whether any of the selection is a body or a soft body, and not yet this. */
const canBecome = (wanted: SoftBody['filling'] | 'rigid') => (): boolean =>
  inDesign() &&
  designSelection()
    .map((id) => currentScene().objects[id])
    .some((object) =>
      object.kind === 'body' ? wanted !== 'rigid' : object.kind === 'softBody' && object.filling !== wanted,
    );

/** It goes where its centre is, turned as best fits its points. */
const startSoftBodyFrom: StartFrom<SoftBody> = (draft, frame) => {
  const soft = frame.scene.objects[draft.id] as SoftBody;
  const { points } = meshOf(soft, lookupIn(frame.scene));
  const read = (name: keyof typeof SOFT_BLOCK): number =>
    frame.latest(points.length * SOFT_POINT.size + SOFT_BLOCK[name]);
  const [center, { center: own }] = [[read('x'), read('y')] as Vec2, formOf(soft)];
  const arms = points.map((point, index): [Vec2, Vec2] => {
    const now: Vec2 = [
      frame.latest(index * SOFT_POINT.size + SOFT_POINT.x),
      frame.latest(index * SOFT_POINT.size + SOFT_POINT.y),
    ];
    return [subtract(point, own), subtract(now, center)];
  });
  const [sine, cosine] = [cross, dot].map((product) => arms.reduce((sum, [was, now]) => sum + product(was, now), 0));
  draft.angle = atan2(sine, cosine);
  draft.position = subtract(center, rotate(own, draft.angle));
  draft.velocity = [read('vx'), read('vy')];
  draft.angularVelocity = read('omega');
  return message('Soft bodies start without their strain.');
};

export const softBodyEditing: EditorKind<SoftBody> = {
  icon: (soft) => (isGas(soft) ? Balloon : Jelly),
  tools: [],
  // prettier-ignore
  commands: [
    shapeCommand({ id: 'shape.soften', title: 'Make soft', icon: Jelly, enabled: canBecome('solid'), operate: (draft, ids) => makeSoft(draft, ids, 'solid') }),
    shapeCommand({ id: 'shape.inflate', title: 'Inflate', icon: Balloon, enabled: canBecome('gas'), operate: (draft, ids) => makeSoft(draft, ids, 'gas') }),
    shapeCommand({ id: 'shape.harden', title: 'Make rigid', icon: Box, enabled: canBecome('rigid'), operate: makeRigid }),
  ],

  handles: (soft, context) => bodyEditing.handles!(asBody(soft), context),
  frame: (soft) => bodyEditing.frame!(asBody(soft)),
  outline: (soft) => worldOutline(asBody(soft)),
  startFrom: startSoftBodyFrom,
  marks: (soft, scene, pixel) => bodyEditing.marks!(asBody(soft), scene, pixel),
  opensPoints: (soft) => bodyEditing.opensPoints!(asBody(soft)),
  coversEnds: true,
  restNearby: (soft, drop) => bodyEditing.restNearby!(asBody(soft), drop),

  // prettier-ignore
  leads: () => [
    'filling', 'youngsModulus', 'poissonRatio', 'pressure', 'skinStiffness', 'damping', 'mass', 'friction', 'velocity',
    'shapes', 'position', 'density', 'showStress', 'color', 'showName',
  ],
  sections: { middle: [OnlyShapeSection] },
  afterInnerWrite: straighten,
  afterSplice: spliceHandles,
  controls: { shapes: ShapesControl },
  fallbacks: {
    mass: softMass,
    youngsModulus: (soft) => suitedMaterial(soft).youngsModulus,
    pressure: (soft) => suitedMaterial(soft).pressure,
    skinStiffness: (soft) => suitedMaterial(soft).skinStiffness,
    staticFriction: (soft) => soft.friction,
    color: (soft) => paletteColor(soft.id),
  },
  grip: {
    field: 'point',
    start: (soft, point, isPivot) => (isPivot || bodyContains(soft, point) ? { point: toLocal(soft, point) } : {}),
  },
};
