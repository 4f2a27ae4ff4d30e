import { Random } from '../../math/random';
import type { Pose, Vec2 } from '../../math/vec2';
import type { Emitter } from '../../scene/kinds/emitter';
import type { ForceField } from '../../scene/kinds/field';
import { findObject, objectsOfKind, type Scene } from '../../scene/scene';
import { PARTICLE } from '../../sim/blocks';
import { Flight } from '../../sim/kinds/emitter/flight';
import { Nozzle } from '../../sim/kinds/emitter/nozzle';
import { Particles } from '../../sim/kinds/emitter/particles';
import { lawInPicture } from '../scope';

const STEPS = 60;
/** In steps. It bounds the time that a preview takes. */
const SHORTEST_SUBSTEP = 1 / 16;
const BIRTHS_PER_STEP = 5;
/** Copies meet bodies and the preview's particles do not, so it shows only how they set out. */
const COPY_SECONDS = 0.6;

const fieldLists = new WeakMap<Scene, ForceField[]>();
const previews = new WeakMap<Scene, Map<string, PreviewDot[]>>();

export interface PreviewDot {
  point: Vec2;
  /** From 0 at birth to 1 at death. */
  life: number;
}

function runPreview(design: Emitter, carrier: Pose, scene: Scene): PreviewDot[] {
  const template = findObject(scene, design.copies, 'body');
  const emitter = template ? { ...design, lifetime: COPY_SECONDS } : design;
  if (!fieldLists.has(scene)) fieldLists.set(scene, objectsOfKind(scene, 'field'));
  const flight = new Flight(emitter, scene.world, template, SHORTEST_SUBSTEP);
  flight.meet((fieldLists.get(scene) ?? []).map((field) => lawInPicture(field, { scene, frame: null })));
  flight.refresh();
  const particles = new Particles(emitter, flight, scene.world.edges);
  const nozzle = new Nozzle(emitter, new Random(1));
  Object.assign(nozzle.carrier, { x: carrier.position[0], y: carrier.position[1], angle: carrier.angle });
  const step = emitter.lifetime / STEPS;
  for (let taken = 0; taken < STEPS; taken++) {
    flight.now = (taken + 1) * step;
    flight.seconds = step;
    particles.step();
    for (let birth = 0; birth < BIRTHS_PER_STEP; birth++) {
      nozzle.draw();
      flight.seconds = (step * birth) / BIRTHS_PER_STEP;
      particles.add(nozzle);
    }
  }
  return Array.from({ length: particles.count }, (_, index) => {
    const particle = particles.values.subarray(index * PARTICLE.size);
    return { point: [particle[PARTICLE.x], particle[PARTICLE.y]], life: particle[PARTICLE.age] / emitter.lifetime };
  });
}

/** A sample of what an emitter will spray, moved by the same code as in a run. */
export function previewOf(emitter: Emitter, carrier: Pose, scene: Scene): PreviewDot[] {
  const known = previews.get(scene) ?? new Map<string, PreviewDot[]>();
  const dots = known.get(emitter.id) ?? runPreview(emitter, carrier, scene);
  previews.set(scene, known.set(emitter.id, dots));
  return dots;
}
