import { length, rotate, subtract, type Vec2 } from '../../math/vec2';
import type { Message } from '../../scene/message';
import { findObject, hasObject, type Scene } from '../../scene/scene';
import { forcesInFrame } from '../frames/inertial-forces';
import { SimBody } from '../kinds/body';
import { SimPivot } from '../kinds/pivot';
import type { AppliedForce, Simulation } from '../simulation';
import { populationKey, readPopulation } from './populations';
import { probe } from './probe';
import { findForceQuantity, findQuantity, unitOf } from './quantities';
import type { Diagram, DiagramForce, Readings } from './readings';
import type { Watchlist } from './watchlist';

/** Anything this much smaller than the greatest value seen is rounding error, and reads as zero. */
export const NOISE = 1e-7;
export const MIN_READING = 1e-14;
/** The share of gravity that the solver may leave unbalanced in a body at rest. */
const RESTING_RESIDUE = 1e-5;

/** These come from differences of energies, and are only as exact as those are. */
const ENERGY_CHANGES = new Set(['world.lost', 'world.dissipated', 'world.work']);

/** The forces whose sizes a solve finds. */
const SOLVED = new Set(['normal', 'friction', 'tension', 'joint', 'net', 'other']);

/** What the solver may leave over in such a force, in its work or power, or in a moment, where the textbook has none. */
function solverResidue(simulation: Simulation, formula: string): number {
  const { scene } = simulation;
  const [id] = formula.trim().split('.');
  const sizeOf = (name: string): number => Math.abs(probe(simulation, `${id}.${name}`).read());
  if (findObject(scene, id, 'pivot') && findQuantity(scene, formula)?.unit === 'N·m')
    return RESTING_RESIDUE * Math.max(sizeOf('anticlockwise'), sizeOf('clockwise'));
  const force = findForceQuantity(scene, formula);
  if (!force || !SOLVED.has(force.type)) return 0;
  if (force.aspect === 'work') return RESTING_RESIDUE * (sizeOf('kinetic') + sizeOf('weightWork'));
  const weight = sizeOf('mass') * length(scene.world.gravity);
  return RESTING_RESIDUE * weight * (force.aspect === 'power' ? sizeOf('speed') : 1);
}

/** The most that the solver may leave of a speed or an acceleration in a body at rest. For any other unit, 0. */
export function restingResidue(unit: string | undefined, { world }: Scene): number {
  return RESTING_RESIDUE * length(world.gravity) * (unit === 'm/s²' ? 1 : unit === 'm/s' ? world.timeStep : 0);
}

function isResidue(value: number, formula: string, scene: Scene): boolean {
  // Finding a formula's unit is the slow part.
  if (!(Math.abs(value) < restingResidue('m/s²', scene))) return false;
  return Math.abs(value) < restingResidue(unitOf(formula, scene), scene);
}

function forcesIn({ assembly, reference }: Simulation, id: string): DiagramForce[] {
  const object = assembly.objects.get(id);
  const from = (origin: Vec2, forces: AppliedForce[]): DiagramForce[] =>
    forces.map(({ point, ...force }) => ({ ...force, offset: subtract(point, origin) }));
  if (object instanceof SimPivot) {
    const { x, y } = object.point.measure();
    return Number.isNaN(x) ? [] : from([x, y], object.forces());
  }
  if (!(object instanceof SimBody)) return [];
  return from(assembly.engine.bodies.positionOf(object.index), forcesInFrame(reference, assembly, object.index));
}

function diagramOf(simulation: Simulation, id: string): Diagram {
  const forces = forcesIn(simulation, id);
  if (findObject(simulation.scene, id, 'pivot')) return { forces, velocity: [0, 0], acceleration: [0, 0] };
  const angle = simulation.reference?.measure().angle ?? 0;
  const read = (formula: string): number => {
    const value = probe(simulation, formula).read();
    return isResidue(value, formula, simulation.scene) ? 0 : value;
  };
  const pair = (x: string, y: string): Vec2 => rotate([read(`${id}.${x}`), read(`${id}.${y}`)], angle);
  return { forces, velocity: pair('vx', 'vy'), acceleration: pair('ax', 'ay') };
}

/** The bodies behind the forces in a pivot's diagram: those that touch its members, and the ends of what pulls them. */
function loadsIn(scene: Scene, { forces }: Diagram): string[] {
  return forces.flatMap(({ on, sourceId }) => {
    if (on === undefined || sourceId === undefined || !hasObject(scene, sourceId)) return [];
    const source = scene.objects[sourceId];
    return source.kind === 'spring' || source.kind === 'joint' || source.kind === 'rope'
      ? [source.a, source.b].flatMap(({ object }) => object ?? [])
      : [sourceId];
  });
}

/** Reads a run's instruments, and remembers how large their values have been. */
export class Reader {
  private readonly peaks = new Map<string, number>();
  /** What has weighed on a lever so far. One that bounces stays among them, so that the scale holds still. */
  private readonly loads = new Set<string>();

  read(simulation: Simulation, { formulas, bodies, populations: counted = [] }: Watchlist): Readings {
    const values = new Map(formulas.map((formula) => [formula, this.value(simulation, formula)]));
    const diagrams = new Map(bodies.map((id) => [id, this.diagram(simulation, id)]));
    const integrated = simulation.scene.world.integrator === 'auto' ? undefined : simulation.integratedBodies();
    const mistakes = new Map<string, Message>();
    for (const formula of formulas) {
      const { mistake } = probe(simulation, formula);
      if (mistake) mistakes.set(formula, mistake);
    }
    const peaks = new Map(formulas.map((formula) => [formula, this.peak(formula, [])]));
    const sizes = this.sizes(simulation, [...diagrams.values()]);
    const populations = new Map(counted.map((each) => [populationKey(each), readPopulation(simulation, each)]));
    const grab = simulation.assembly.engine.grab.ends;
    return { values, peaks, mistakes, populations, diagrams, integrated, grab, sizes };
  }

  private peak(key: string, values: readonly number[]): number {
    const peak = Math.max(this.peaks.get(key) ?? 0, ...values.filter(Number.isFinite).map(Math.abs));
    this.peaks.set(key, peak);
    return peak;
  }

  private diagram(simulation: Simulation, id: string): Diagram {
    const diagram = diagramOf(simulation, id);
    const sizes = diagram.forces.map(({ force }) => length(force));
    const noise = NOISE * this.peak(`[forces on ${id}]`, sizes);
    const forces = diagram.forces.map((each, place): DiagramForce =>
      sizes[place] < noise ? { ...each, force: [0, 0] } : each,
    );
    return { ...diagram, forces };
  }

  private value(simulation: Simulation, formula: string): number {
    const value = probe(simulation, formula).read();
    const terms = value !== 0 && ENERGY_CHANGES.has(formula) ? ['kinetic', 'gravitational', 'elastic'] : [];
    const size = Math.max(
      this.peak(formula, [value]),
      ...terms.map((term) => Math.abs(probe(simulation, `world.${term}`).read())),
    );
    const noise = Math.max(MIN_READING, NOISE * size, value === 0 ? 0 : solverResidue(simulation, formula));
    return Math.abs(value) < noise || isResidue(value, formula, simulation.scene) ? 0 : value;
  }

  private heaviestLoad(simulation: Simulation, diagrams: Diagram[]): number {
    const { scene } = simulation;
    for (const id of diagrams.flatMap((diagram) => loadsIn(scene, diagram))) this.loads.add(id);
    const free = [...this.loads].filter((id) => findObject(scene, id, 'body')?.motion === 'dynamic');
    return Math.max(0, ...free.map((id) => probe(simulation, `${id}.weight`).read() || 0));
  }

  /**
   * Weight sets the scale where there is any, and on a lever so does that of its loads. Impacts never do: one would shrink
   * every arrow for good.
   */
  private sizes(simulation: Simulation, diagrams: Diagram[]): Readings['sizes'] {
    const isContact = ({ type }: DiagramForce): boolean => type === 'normal' || type === 'friction';
    const sizeOf = ({ force }: DiagramForce): number => length(force);
    const forces = diagrams.flatMap((diagram) => diagram.forces);
    const weight = Math.max(
      this.heaviestLoad(simulation, diagrams),
      ...forces.filter(({ type }) => type === 'weight').map(sizeOf),
    );
    const lasting = this.peak('[force]', forces.filter((force) => !isContact(force)).map(sizeOf));
    const inFlight = diagrams.filter((diagram) => !diagram.forces.some(isContact));
    const steady = this.peak(
      '[acceleration]',
      inFlight.map(({ acceleration }) => length(acceleration)),
    );
    return {
      force: weight || lasting || Math.max(0, ...forces.map(sizeOf)),
      acceleration: length(simulation.scene.world.gravity) || steady,
    };
  }
}
