import { hypot } from '../../../math/portable';
import type { FieldProbe } from '../../../physics';
import type { Evaluate } from '../../../scene/formula';
import type { ForceField, ForceFieldOf } from '../../../scene/kinds/field';
import type { CompileWith } from '../../context';

/** A point mass put to the fields. Each adds to the force, and to the two rates that say how finely to step. */
export class Probe implements FieldProbe {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  cos = 1;
  sin = 0;
  omega = 0;
  mass = 1;
  time = 0;
  /** Tells one body or particle from another, for a formula's random numbers. */
  subject = 0;
  fx = 0;
  fy = 0;
  torque = 0;
  /** How fast the force changes with velocity, in N·s/m. */
  damping = 0;
  /** How fast the force changes with position, in N/m. */
  stiffness = 0;

  clear(): void {
    this.fx = this.fy = this.damping = this.stiffness = 0;
  }
}

/** Reads its field afresh each time, so that a rule can change it. */
export type Law = (probe: Probe) => void;

export function isInRegion({ position, region }: ForceField, { x, y }: Probe): boolean {
  if (!region) return true;
  const dx = x - position[0];
  const dy = y - position[1];
  if (region.type === 'circle') return dx * dx + dy * dy <= region.radius * region.radius;
  return Math.abs(dx) <= region.width / 2 && Math.abs(dy) <= region.height / 2;
}

/** A force of −(linear + quadratic·speed)·v, v being relative to the flow. */
export function addDrag(probe: Probe, { linear, quadratic }: DragLaw, flow: Readonly<[number, number]>): void {
  const vx = probe.vx - flow[0];
  const vy = probe.vy - flow[1];
  const bySpeed = quadratic * hypot(vx, vy);
  probe.fx -= (linear + bySpeed) * vx;
  probe.fy -= (linear + bySpeed) * vy;
  probe.damping += linear + 2 * bySpeed;
}

interface DragLaw {
  linear: number;
  quadratic: number;
}

function addRadial(field: ForceFieldOf<'central' | 'vortex'>, probe: Probe): void {
  const dx = probe.x - field.position[0];
  const dy = probe.y - field.position[1];
  const r = hypot(dx, dy);
  const strength = field.gives === 'force' ? field.strength : field.strength * probe.mass;
  if (r === 0 && field.law !== 'spring') return;
  const perMetre = field.law === 'spring' ? strength : field.law === 'constant' ? strength / r : strength / (r * r * r);
  probe.fx -= perMetre * (field.type === 'central' ? dx : dy);
  probe.fy -= perMetre * (field.type === 'central' ? dy : -dx);
  probe.stiffness += Math.abs(perMetre);
}

function formulaLaw(field: ForceFieldOf<'formula'>, compile: CompileWith): Law {
  let asked = new Probe();
  const locals: Record<string, Evaluate> = {
    x: () => asked.x,
    y: () => asked.y,
    vx: () => asked.vx,
    vy: () => asked.vy,
    mass: () => asked.mass,
    t: () => asked.time,
  };
  const occasion = (): number => asked.subject;
  const alongX = compile('x', field.x, locals, occasion);
  const alongY = compile('y', field.y, locals, occasion);
  return (probe) => {
    asked = probe;
    const factor = field.gives === 'force' ? 1 : probe.mass;
    probe.fx += factor * alongX();
    probe.fy += factor * alongY();
  };
}

/** What a field does to a point inside its region. Buoyancy needs a shape, so it does nothing to a point. */
export function lawOf(field: ForceField, compile: CompileWith): Law {
  switch (field.type) {
    case 'uniform':
      return (probe) => {
        const factor = field.gives === 'force' ? 1 : probe.mass;
        probe.fx += factor * field.vector[0];
        probe.fy += factor * field.vector[1];
      };
    case 'central':
    case 'vortex':
      return (probe) => addRadial(field, probe);
    case 'drag':
      return (probe) => addDrag(probe, field, field.flow);
    case 'formula':
      return formulaLaw(field, compile);
    case 'buoyancy':
      return () => {};
  }
}

/** The potential energy of a point, for the fields that have one: uniform and central, with no region. */
export function potentialEnergy(field: ForceField, { x, y, mass }: Probe): number {
  if (field.region || (field.type !== 'uniform' && field.type !== 'central')) return 0;
  const factor = field.gives === 'force' ? 1 : mass;
  if (field.type === 'uniform') return -factor * (field.vector[0] * x + field.vector[1] * y);
  const r = hypot(x - field.position[0], y - field.position[1]);
  const shape = field.law === 'constant' ? r : field.law === 'spring' ? (r * r) / 2 : r > 0 ? -1 / r : 0;
  return factor * field.strength * shape;
}
