// What b2dJson cannot say. It works from the lists of what is written, so a new field or kind is reported by itself.
import { hasNodes } from '../../scene/checks/whole-scene';
import { fieldsOf, kindType, type ValueType, worldType } from '../../scene/describe';
import { type Container, isBlock } from '../../scene/field-path';
import { sceneData } from '../../scene/file/serialize';
import type { Kind, ObjectOf } from '../../scene/kinds';
import { joinLabels, message } from '../../scene/message';
import { objectTitle } from '../../scene/option-titles';
import type { Scene } from '../../scene/scene';
import { labelled, leftOutProperty, type Report, type Wording } from '../report';
import { keptIn } from './kept';
import { type Connector } from './lower';
import { exportOf } from './write-joint';
import { reportLanes } from './lanes';

const words = (text: string): string[] => text.split(' ');

/** These only help with editing or change how things look or sound. */
const OF_NO_EFFECT =
  /^(id|kind|type|name|custom|color|hidden|locked|group|shared|formulas|impactSounds|soundsLike|show[A-Z]\w*)$/;

const MATERIAL = 'density friction restitution sensor layers collidesWith collisionGroup';
const OUTLINE = 'points holes closed smooth handles holeHandles fillBelow';
const SHAPE = words(`${MATERIAL} radius width height length ${OUTLINE} offset angle`).map((key) => `shapes.${key}`);
const SOFT = 'mass stiffness friction layers collidesWith';
const WORLD = words('gravity timeStep substeps sleep seed depth massUnit air.linear groundFriction');
const IMAGE = words('data pixelated columns rows');
const BODY = [
  ...words(
    `${MATERIAL} motion position angle velocity angularVelocity mass centerOfMass inertia inertiaOf fixedRotation`,
  ),
  ...words('gravityScale air.linear angularDamping groundFriction template tag lane sprite outlineTolerance'),
  ...SHAPE,
];

function connectorFields(connector: Connector): string[] | undefined {
  const exported = exportOf(connector);
  return exported ? words(`a b collide ${exported.written}`) : undefined;
}

/** A field that is named is written with everything in it. A kind that is not here is reported as left out. */
const WRITTEN: { [K in Kind]?: (object: ObjectOf<K>) => string[] | undefined } = {
  body: () => BODY,
  // What an import made of R.U.B.E.'s images is written from their records, if not as a file.
  image: ({ custom }) => (keptIn(custom).scenery ? IMAGE : undefined),
  spring: connectorFields,
  joint: connectorFields,
  rope: () => words(`a b ${SOFT} via length tension gauge segments damping thickness`),
  cloth: () => words(`${SOFT} position angle width height columns rows pins bodyPins shearStiffness bendingStiffness`),
};

/** Each as its label, after those of the blocks that it lies in. */
function unwrittenFields(saved: Container, type: ValueType, written: string[], prefix = ''): string[][] {
  const fields = fieldsOf(type.type === 'list' ? type.item : type, saved);
  return Object.entries(saved).flatMap(([key, value]) => {
    const field = prefix + key;
    if (OF_NO_EFFECT.test(key) || written.includes(field)) return [];
    const known = fields.find((candidate) => candidate.key === key);
    if (!known) return [];
    if (!written.some((name) => name.startsWith(`${field}.`))) return [[known.label]];
    return [value]
      .flat()
      .flatMap((inner) => (isBlock(inner) ? unwrittenFields(inner, known.value, written, `${field}.`) : []))
      .map((labels) => [known.label, ...labels]);
  });
}

function leftOutKind(type: string): Wording {
  return (v) =>
    labelled(
      message('Left out, as Box2D has no such thing: {{type}} ({{count}}): {{names}}.', { ...v, type }),
      'type',
      [type],
    );
}

/** `filed` are the ids of the images that are written as files. */
export function reportOmissions(scene: Scene, filed: ReadonlySet<string>, report: Report): void {
  const { world, objects } = sceneData({ ...scene, levels: undefined }) as { world: Container; objects: Container[] };
  const reportFields = (id: string, saved: Container, type: ValueType, written: string[]): void => {
    const unwritten = unwrittenFields(saved, type, written);
    for (const labels of new Map(unwritten.map((path) => [joinLabels(path), path])).values()) {
      report.add(leftOutProperty(labels), id);
    }
  };
  reportFields('world', world, worldType, WORLD);
  reportLanes(scene, report);
  for (const { id, name, contents } of scene.levels ?? []) {
    if (contents) report.add((v) => message('Left out: the other levels ({{count}}): {{names}}.', v), name ?? id);
  }
  for (const saved of objects) {
    const object = scene.objects[saved.id as string];
    const { id, kind } = object;
    const written = filed.has(id) ? IMAGE : WRITTEN[kind]?.(object as never);
    if (written && hasNodes(object)) {
      report.add((v) => message('Approximated: ropes and cloth, as discs and joints ({{count}}): {{names}}.', v), id);
    }
    if (object.kind === 'body' && object.shapes.some((shape) => (shape.restitution ?? object.restitution) > 0)) {
      report.add((v) => message('In Box2D, nothing bounces at less than 1 m/s ({{count}}): {{names}}.', v), id);
    }
    if (written) reportFields(id, saved, kindType(kind), written);
    else if (kind === 'softBody')
      report.add((v) => message('Approximated: soft bodies, as rigid ones ({{count}}): {{names}}.', v), id);
    else report.add(leftOutKind(objectTitle(object)), id);
  }
}
