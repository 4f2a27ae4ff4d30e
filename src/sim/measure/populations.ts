// One quantity of many bodies or particles at a moment, for a histogram.
import { hypot } from '../../math/portable';
import type { Population } from '../../scene/kind';
import { findObject } from '../../scene/scene';
import { type Lump, lumpOf } from '../frames/aggregate';
import type { ReferenceFrame } from '../frames/reference-frame';
import { SimEmitter } from '../kinds/emitter';
import type { Simulation } from '../simulation';

export const populationKey = ({ quantity, source, tag }: Population): string => JSON.stringify([quantity, source, tag]);

export function readPopulation(
  { scene, assembly, reference }: Simulation,
  { quantity, source, tag }: Population,
): Float64Array {
  const { bodies, totals } = assembly.engine;
  const values: number[] = [];
  const frame = reference?.measure();
  const particleMass = findObject(scene, source, 'emitter')?.mass ?? 0;
  const note = (x: number, y: number, vx: number, vy: number, kinetic: number): void =>
    void values.push(quantity === 'speed' ? hypot(vx, vy) : { x, y, vx, vy, kinetic }[quantity]);
  const noteSeen = (seen: ReferenceFrame, x: number, y: number, lump: Lump): void =>
    note(
      ...seen.alongAxes([x - seen.x, y - seen.y]),
      ...seen.alongAxes(seen.relativeVelocity(lump)),
      seen.kinetic(lump),
    );
  const take: typeof note = frame
    ? (x, y, vx, vy) => noteSeen(frame, x, y, { x, y, vx, vy, mass: particleMass, inertia: 0, spin: 0, internal: 0 })
    : note;
  const takeBody = (index: number): void => {
    const { x, y } = bodies.poseOf(index);
    const { vx, vy } = bodies.motionOf(index);
    if (frame) noteSeen(frame, x, y, lumpOf(assembly.engine, index));
    else note(x, y, vx, vy, totals.kineticEnergy(index));
  };
  const emitter = source === undefined ? undefined : assembly.objects.get(source);
  if (emitter instanceof SimEmitter) emitter.eachAlive(takeBody, take);
  else {
    for (let index = 0; index < bodies.count; index++) {
      const body = bodies.isPresent(index) && findObject(scene, assembly.idOfBody(index), 'body');
      if (body && (source ? body.id === source : tag ? body.tag === tag : bodies.isDynamic(index))) takeBody(index);
    }
  }
  return Float64Array.from(values);
}
