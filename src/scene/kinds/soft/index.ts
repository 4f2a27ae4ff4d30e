import type { Report } from '../../checks/finding';
import type { FieldPath } from '../../field-path';
import { defineKind, type Transforming } from '../../kind';
import { type Message, message } from '../../message';
import { ELASTIC_ENERGY, MOMENTUM_AND_ENERGY } from '../../quantity';
import { transformedShape } from '../../shape';
import { withinMoved } from '../../transform';
import { shapeAnchors } from '../body/anchors';
import { checkShape } from '../body/polygon-checks';
import { surfaceProblem } from '../body/surface';
import { formOf, softMass } from './form';
import { isGas, isSolid, type SoftBody, softBodySchema } from './schema';

export type { SoftBody };

/** In thicknesses. A longer one would have triangles too flat to bend rightly, and is better a rope. */
const MOST_SLENDER = 1000;

/** Why it cannot be given a mesh, if so. */
export function shapeProblem(soft: SoftBody): Message | undefined {
  const { id } = soft;
  const { area, perimeter, thickness } = formOf(soft);
  if (area === 0) return message('{{id}}: a soft body needs shapes that have an area.', { id });
  if (perimeter / 2 <= MOST_SLENDER * thickness) return undefined;
  const values = { id, ratio: MOST_SLENDER };
  return message('{{id}}: it is over {{ratio}} times as long as it is thick. Use a rope, or thicken it.', values);
}

function checkSoftBody(soft: SoftBody, report: Report): void {
  soft.shapes.forEach((shape, index) => checkShape(soft.id, shape, ['shapes', index], report));
  const problem = shapeProblem(soft);
  if (problem) report('error', ['shapes'], problem);
}

function idleInSoftBody(soft: SoftBody, [key]: FieldPath): Message | undefined {
  if (isGas(soft) && (key === 'youngsModulus' || key === 'poissonRatio' || key === 'stressScale'))
    return message('It has no effect unless the filling is a solid.');
  if (isSolid(soft) && (key === 'pressure' || key === 'skinStiffness'))
    return message('It has no effect unless the filling is a gas.');
  return undefined;
}

function transformedSoftBody(soft: SoftBody, transforming: Transforming<SoftBody>): Partial<SoftBody> {
  const { changes, transform, gesture, isAlone } = transforming;
  const within = withinMoved(transform);
  return {
    ...(changes.shapes && {
      shapes: changes.shapes.map((shape, i) => transformedShape(shape, soft.shapes[i], within)),
    }),
    ...(gesture === 'drag' && isAlone && changes.velocity && { velocity: soft.velocity }),
  };
}

export const softBodyKind = defineKind(softBodySchema, {
  title: 'Soft body',
  role: 'model',
  check: checkSoftBody,
  problem: surfaceProblem,
  anchors: {
    ...shapeAnchors,
    canMove: () => true,
    load: softMass,
  },
  quantities: {
    x: { label: 'Position x', unit: 'm' },
    y: { label: 'Position y', unit: 'm' },
    vx: { label: 'Velocity x', unit: 'm/s' },
    vy: { label: 'Velocity y', unit: 'm/s' },
    speed: { label: 'Speed', unit: 'm/s' },
    omega: { label: 'Spin', unit: 'rad/s' },
    area: { label: 'Area', unit: 'm²' },
    pressurePa: { label: 'Pressure', unit: 'Pa' },
    stressPa: { label: 'Greatest stress', unit: 'Pa', when: isSolid },
    tension: { label: 'Tension', unit: 'N', when: isGas },
    elastic: ELASTIC_ENERGY,
    left: { label: 'Left edge', unit: 'm' },
    right: { label: 'Right edge', unit: 'm' },
    bottom: { label: 'Bottom edge', unit: 'm' },
    top: { label: 'Top edge', unit: 'm' },
    ...MOMENTUM_AND_ENERGY,
    mass: { label: 'Mass', unit: 'kg' },
    pressure: { label: 'Pressure times depth', unit: 'N/m' },
    stress: { label: 'Greatest stress times depth', unit: 'N/m', when: isSolid },
  },
  idleBecause: idleInSoftBody,
  isCheckedLocally: () => true,
  transformed: transformedSoftBody,
  takesPaletteColor: () => true,
  gravitatingMass: (soft) => softMass(soft) * soft.gravityScale,
  // About what a round one takes, since its mesh is made only for a run.
  nodeCount: ({ fineness }) => 100 * fineness * fineness,
});
