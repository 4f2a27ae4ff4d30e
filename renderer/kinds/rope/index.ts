import { polylineLength } from '../../../src/math/polygon';
import type { Vec2 } from '../../../src/math/vec2';
import type { NewObject } from '../../../src/scene/edit';
import type { SceneObject } from '../../../src/scene/kinds';
import { type Rope, ropeLength, ropeThickness } from '../../../src/scene/kinds/rope';
import { courseOf, nearestShare } from '../../../src/scene/kinds/rope-course';
import { lookupIn } from '../../../src/scene/lookup';
import { message } from '../../../src/scene/message';
import { ropeLinks } from '../../../src/scene/rope-links';
import { findObject, type Scene } from '../../../src/scene/scene';
import { ROPE_NODE } from '../../../src/sim/blocks';
import { currentScene } from '../../editor/document';
import { endsOutline } from '../../editor/outline';
import { significant } from '../../editor/rounding';
import { dropFormulas } from '../../fields/write';
import { attachmentAt, hoverAttachment } from '../../tools/attaching';
import { anchorsOf, type Attachments, connecting, targetsOf } from '../../tools/connecting';
import { loadOf } from '../../tools/defaults';
import { endHandles } from '../../tools/end-handles';
import { dragEdit } from '../../tools/gestures';
import type { Handle, Pointer, Tool } from '../../tools/tool';
import { addAxle, isLoose } from '../joint/axles';
import { type EditorKind, toolIcon } from '../kind';
import { Wrapping } from './wrapping';

/** Between two fixed points a rope gets this much slack: pulled quite straight, its tension would have no bound. */
const BRIDGE_SLACK = 1.05;

/** In its lightest load. Its weight then changes an acceleration or a tension by about as much. */
const LIGHT_ROPE = 1 / 500;

/** Light beside the bodies that it holds, and a tenth of a rope or a cloth. With no load, heavy enough to be a bridge or a whip. */
function ropeMass(span: number, targets: (SceneObject | undefined)[]): number {
  const masses = targets.flatMap((target) => {
    const load = loadOf(target);
    return load === undefined ? [] : load * (target?.kind === 'body' ? LIGHT_ROPE : 0.1);
  });
  return significant(masses.length > 0 ? Math.min(...masses) : span / 10, 2);
}

function ropeBetween(draft: Scene, ends: Attachments, pointer: Pointer, wrapping: Wrapping): NewObject {
  const [a, b] = ends;
  const { via, carriers, thickness } = wrapping.lay(b);
  // A wheel that nothing holds would fall from under the rope.
  for (const wheel of carriers.map((id) => findObject(currentScene(), id, 'body')))
    if (wheel && isLoose(wheel)) addAxle(draft, wheel);
  const span = polylineLength([a.point, ...via, b.point]);
  const rope = { kind: 'rope', ...anchorsOf(ends), mass: ropeMass(span, targetsOf(ends)) } as const;
  if (via.length > 0) return { ...rope, via, thickness };
  if (pointer.alt && !b.target) return { ...rope, b: { ...b.anchor, free: true } };
  const isBridge = targetsOf(ends).every((target) => loadOf(target) === undefined);
  return isBridge ? { ...rope, length: significant(span * BRIDGE_SLACK) } : rope;
}

function gaugeHandles(rope: Rope, scene: Scene): Handle[] {
  if (rope.gauge === undefined) return [];
  const course = courseOf(lookupIn(scene), rope);
  const press: Handle['press'] = () =>
    dragEdit({ label: 'Move the gauge' }, (draft, pointer) => {
      findObject(draft, rope.id, 'rope')!.gauge = nearestShare(course, pointer.point);
    });
  const hint = 'Drag the gauge along the rope, to read its tension there.';
  return [{ id: 'gauge', point: course.pointAt(rope.gauge), look: 'round', hint, press }];
}

const ropeTool: Tool = {
  id: 'rope',
  title: 'Rope',
  hint: 'Drag from one end to the other; go round a wheel to lay the rope over it. Alt leaves the far end free.',
  icon: 'M2.5 5a2 2 0 1 0 4 0a2 2 0 1 0-4 0M17.5 5a2 2 0 1 0 4 0a2 2 0 1 0-4 0M4.7 7C6 24 18 24 19.3 7',
  key: 'R',
  group: 'connectors',
  hover: hoverAttachment,
  press(start) {
    const wrapping = new Wrapping(attachmentAt(start), start.pixel);
    return connecting('Add a rope', 'rope', start, (draft, ends, pointer) =>
      ropeBetween(draft, ends, pointer, wrapping),
    );
  },
};

export const ropeEditing: EditorKind<Rope> = {
  icon: () => toolIcon(ropeTool),
  tools: [ropeTool],
  handles: (rope, context) => [...endHandles(rope, context), ...gaugeHandles(rope, context.scene)],
  frame: null,
  outline: endsOutline,
  startFrom(rope, frame, design) {
    const read = (node: number, offset: number): number => frame.latest(node * ROPE_NODE.size + offset);
    const nodes = Array.from({ length: frame.size / ROPE_NODE.size }, (_, node): Vec2 => [
      read(node, ROPE_NODE.x),
      read(node, ROPE_NODE.y),
    ]);
    const { linkLengths, tensions } = ropeLinks(design, design.objects[rope.id] as Rope);
    rope.length ??= tensions ? ropeLength(lookupIn(design), rope) : linkLengths.reduce((sum, link) => sum + link);
    delete rope.tension;
    dropFormulas(rope, ['tension']);
    rope.via = nodes.length > 2 ? nodes.slice(1, -1) : undefined;
    if (rope.a.free) rope.a.point = nodes[0];
    if (rope.b.free) rope.b.point = nodes[nodes.length - 1];
    return message('Ropes start whole and at rest.');
  },
  leads: () => ['length', 'tension', 'mass', 'stiffness', 'breakForce', 'gauge', 'a', 'b', 'color'],
  fallbacks: {
    length: (rope, scene) => ropeLength(lookupIn(scene), rope),
    segments: (rope, scene) => ropeLinks(scene, rope).linkLengths.length,
    gauge: () => 0.5,
    staticFriction: ({ friction }) => friction,
    thickness: (rope, scene) => ropeThickness(lookupIn(scene), rope),
  },
  afterWrite(rope, key) {
    // Each decides the other, so the one that has just been given stands.
    if (key !== 'length' && key !== 'tension') return;
    const outdated = key === 'length' ? 'tension' : 'length';
    delete rope[outdated];
    dropFormulas(rope, [outdated]);
  },
  end: () => ({ mayBeFree: true }),
  grip: { field: 'at', option: 0, start: () => ({ at: 1 }) },
};
