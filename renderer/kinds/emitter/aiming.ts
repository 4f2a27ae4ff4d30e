import { carrierPose } from '../../../src/draw/kinds/emitter';
import { tidyPoint } from '../../../src/math/tidy';
import { add, length, rotate, scale, subtract, toWorld, type Vec2 } from '../../../src/math/vec2';
import type { Emitter } from '../../../src/scene/kinds/emitter';
import type { Scene } from '../../../src/scene/scene';
import { currentScene } from '../../editor/document';
import { significant } from '../../editor/rounding';
import { angleOf } from '../../editor/snapping';
import { draggedAngle } from '../../tools/dragging';
import { dragEdit } from '../../tools/gestures';
import type { Dimension, Handle, Pointer } from '../../tools/tool';

/** An emitter's arrow shows how far a particle goes in this many steps, as a body's does. */
const ARROW_STEPS = 15;

/** The velocity that an arrow from `origin` to the pointer stands for, with the dimensions that can be typed over it. */
export function aimedVelocity(origin: Vec2, pointer: Pointer): { velocity: Vec2; dimensions: Dimension[] } {
  const arrow = subtract(pointer.point, origin);
  const speed = pointer.typed.speed ?? significant(length(arrow) / (ARROW_STEPS * currentScene().world.timeStep), 2);
  const angle = pointer.typed.angle ?? draggedAngle(angleOf(arrow), pointer);
  return {
    velocity: tidyPoint(rotate([speed, 0], angle)),
    dimensions: [
      { key: 'speed', label: 'Speed', unit: 'm/s', value: speed, signed: true },
      { key: 'angle', label: 'Angle', unit: 'rad', value: angle, signed: true },
    ],
  };
}

/** In pixels: where the handle of an emitter at rest waits. */
const RESTING_GAP = 28;

export function aimHandle(emitter: Emitter, scene: Scene, pixel: number): Handle {
  const carrier = carrierPose(emitter, scene);
  const origin = toWorld(carrier, emitter.position);
  const arrow = scale(rotate(emitter.velocity, carrier.angle), ARROW_STEPS * scene.world.timeStep);
  const isResting = length(arrow) < pixel;
  const point = add(origin, isResting ? [RESTING_GAP * pixel, 0] : arrow);
  let dimensions: Dimension[] = [];
  return {
    id: 'aim',
    point,
    look: isResting ? 'arrow' : 'small',
    hint: 'Drag to aim the emitter.',
    marks: isResting ? [] : [{ type: 'arrow', from: origin, to: point }],
    press: () =>
      dragEdit({ label: 'Set velocity', snaps: false, dimensions: () => dimensions }, (draft, pointer) => {
        const aimed = aimedVelocity(origin, pointer);
        dimensions = aimed.dimensions;
        (draft.objects[emitter.id] as Emitter).velocity = tidyPoint(rotate(aimed.velocity, -carrier.angle));
      }),
  };
}
