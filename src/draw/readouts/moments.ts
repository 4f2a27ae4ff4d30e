// A pivot's lever arms, and what is written beside them.
import { cross, dot, length, normalize, scale, subtract, type Vec2 } from '../../math/vec2';
import { type Message, message } from '../../scene/message';
import type { Diagram, DiagramForce } from '../../sim/measure/readings';
import { formatReading } from '../text';

/** A moment this much smaller than the forces could have is the solver's noise. */
const NEGLIGIBLE = 2e-4;

export interface Lever {
  force: DiagramForce;
  /** From the pivot to the nearest point of the force's line of action. */
  arm: Vec2;
  moment: number;
}

const momentOf = ({ offset, force, couple }: DiagramForce): number => cross(offset, force) + couple;

function noiseOf({ forces }: Diagram): number {
  const most = (size: (force: DiagramForce) => number): number =>
    forces.reduce((greatest, force) => Math.max(greatest, size(force)), 0);
  const greatest = most(({ offset }) => length(offset)) * most(({ force }) => length(force));
  return (
    NEGLIGIBLE *
    Math.max(
      greatest,
      most(({ couple }) => Math.abs(couple)),
    )
  );
}

/** Of the forces that have a moment. The offsets of a pivot's diagram are from the pivot. */
export function leversOf(diagram: Diagram): Lever[] {
  const noise = noiseOf(diagram);
  return diagram.forces
    .filter((force) => Math.abs(momentOf(force)) > noise)
    .map((force) => {
      const along = length(force.force) > 0 ? normalize(force.force) : ([0, 0] as Vec2);
      return { force, arm: subtract(force.offset, scale(along, dot(force.offset, along))), moment: momentOf(force) };
    });
}

const momentText = (moment: number): string =>
  formatReading(Math.abs(moment), 'N·m') + (moment > 0 ? ' ↺' : moment < 0 ? ' ↻' : '');

/** The working, as a student would write it. A force that comes with a couple has none so simple. */
export function leverLabel({ force, arm, moment }: Lever): Message {
  const value = momentText(moment);
  if (Math.abs(force.couple) > 1e-3 * Math.abs(moment)) return message('Moment {{value}}', { value });
  const working = `${formatReading(length(force.force), 'N')} × ${formatReading(length(arm), 'm')}`;
  return message('{{working}} = {{value}}', { working, value });
}

export function sumsLabel(diagram: Diagram): Message {
  const moments = diagram.forces.map(momentOf);
  const sum = (share: (moment: number) => number): number => {
    const total = moments.reduce((before, moment) => before + share(moment), 0);
    return Math.abs(total) > noiseOf(diagram) ? total : 0;
  };
  return message('Anticlockwise {{anticlockwise}}, clockwise {{clockwise}}, net {{net}}', {
    anticlockwise: formatReading(
      sum((moment) => Math.max(0, moment)),
      'N·m',
    ),
    clockwise: formatReading(
      sum((moment) => Math.max(0, -moment)),
      'N·m',
    ),
    net: momentText(sum((moment) => moment)),
  });
}
