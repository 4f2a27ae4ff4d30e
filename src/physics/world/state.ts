import type { Curve } from '../../math/curve';
import type { Integrator } from '../../math/integrators';
import type { Coefficients } from '../../math/surface';
import type { PART } from '../codes';
import { Elements, Points, Softs } from '../soft/table';
import { Bodies } from './bodies';
import { Contacts } from '../contacts/table';
import { type Cord, Guides } from '../cords/table';
import type { ForceList } from '../forces/list';
import { Joints, Rows } from '../joints/table';
import { BLOW } from '../kernel/layout.generated';
import { Residence } from '../kernel/residence';
import { Shapes, Vertices } from './shapes';
import { bytes, floats, ints, List, Table } from '../../math/table';

export interface Settings {
  gravityX: number;
  gravityY: number;
  windX: number;
  windY: number;
  timeStep: number;
  /** Zero lets each island choose. */
  substeps: number;
  integrator: Integrator;
  sleep: boolean;
}

/** The bodies `items[start]` up to `items[end]`. */
export interface Members {
  readonly items: Int32Array;
  readonly start: number;
  readonly end: number;
}

export interface Stage {
  readonly time: number;
  /** The seconds on either side of `time` that it answers for. A force that starts or stops within them gives its mean. */
  readonly before: number;
  readonly after: number;
  /**
   * The fastest decay of velocity, in 1/s, that the substep can follow. Drag must be held to it: on a body too light for
   * the substep it would overshoot and grow, where it should only bring the body to the speed of the air.
   */
  readonly fastestDecay: number;
  /** In s: how long the forces will go on smoothly. */
  clearance: number;
}

/** A source of force that is evaluated inside the integrator, at each of its stages. */
export interface ForceGenerator {
  /** True if the force on a body depends on the other bodies that it acts on. They are then advanced together. */
  readonly couples: boolean;
  /** The work of one evaluation for one body, in units of a spring's. It limits the substeps. */
  readonly cost: number;
  /** Asked of bodies that can move. A coupling generator should claim the kinematic bodies that it draws on, too. */
  actsOn(body: number): boolean;
  /** Before each step: adds the square of the fastest frequency that it drives, in 1/s², to each body's entry. */
  addSquaredRates(squaredRates: Float64Array): void;
  /** Adds to the accelerations, and the rates of heat and work, of those members that it acts on, from the state in `bodies`. */
  accelerate(members: Members, stage: Stage): void;
  /** Lowers `stage.clearance` to when its force on a member may start or stop, going by their accelerations. */
  limitToEdges(members: Members, stage: Stage): void;
  /** Lists its forces on a body that it acts on. `source` is its own number. */
  report(body: number, stage: Stage, source: number, list: ForceList): void;
}

export interface DrivenMotion {
  time: number;
  x: number;
  y: number;
  angle: number;
  vx: number;
  vy: number;
  omega: number;
}

/** Fills in where a kinematic body is at `motion.time`, which lies within the coming step. `motion` holds its last state. */
export type Driver = (motion: DrivenMotion) => void;

export interface Fault {
  type: 'nonFinite' | 'stiffSpring';
  /** A body, or a spring. */
  index: number;
}

export class Springs extends Table {
  a = ints();
  b = ints();
  armAX = floats();
  armAY = floats();
  armBX = floats();
  armBY = floats();
  stiffness = floats();
  damping = floats();
  length = floats();
  breakForce = floats();
  intact = bytes();
  /** A list of the springs, island after island. */
  sorted = ints();
}

export class ClothLinks extends Table {
  a = ints();
  b = ints();
  length = floats();
  /** What it has been let out by for a change of the substep, at the start of the step and at its end. */
  yielded = floats();
  yielding = floats();
  /** In m/N; zero if it does not stretch. */
  compliance = floats();
  intact = bytes();
  /** Its mean over the last step. */
  tension = floats();
  /** The shape that goes when it tears, or −1. */
  shape = ints();
}

/** Nodes are consecutive bodies, row by row. Links are consecutive too, in the order of particles/grid.ts. */
export class Cloths extends Table {
  firstNode = ints();
  columns = ints();
  rows = ints();
  firstLink = ints();
  linkCount = ints();
  damping = floats();
  tearForce = floats();
  /** Of its worst link at the end of the last step. */
  stretch = floats();
  /** The same, less what its links have yielded. */
  strain = floats();
  /** The substeps of its last step, those of the step in hand, and those with which that must be made again. */
  substeps = floats();
  taken = floats();
  wanted = floats();
  /** The time since a step last had to be, s. */
  calmFor = floats();
  /** The energy in its links at the start of the step, J. */
  stored = floats();
  /** How many of its links have torn. */
  tears = ints();
}

/** One record: the energy, in J, that has left the motion as heat so far, and that has been put in from outside. */
class Ledger extends Table {
  dissipated = floats();
  work = floats();

  constructor() {
    super();
    this.add();
  }
}

/** For each body, numbers that mean nothing between steps. */
class Scratch extends Table {
  /** Whether its forces vary; whether a spring or a generator acts on it; and whether that ties it to other bodies. */
  varies = bytes();
  pulled = bytes();
  couples = bytes();
  /** Lists of bodies: all that are to be advanced, island after island, and those whose forces the kernel asks for. */
  sorted = ints();
  members = ints();
  squaredRate = floats();
  /** In W, at the last evaluation of its forces: the heat that they make, and the power of those without a potential. */
  heatRate = floats();
  workRate = floats();
  /** In J, so far in this step. Only their sums over all bodies mean anything. */
  heat = floats();
  work = floats();
}

/** Those that have yet to be advanced in this step. There is room for one more record, where the last one's lists end. */
class Islands extends Table {
  /** Where its part of each sorted list starts. */
  firstBody = ints();
  firstContact = ints();
  firstRow = ints();
  firstSpring = ints();
  traits = ints();
  /** Of its applied forces: their fastest squared rate, in 1/s², the work of evaluating them, and the substeps that they need. */
  forceRate = floats();
  forceWork = floats();
  forceSubsteps = ints();
}

/** The ends of connectors that pieces have taken over, as they were built. */
class Handovers extends Table {
  /** A joint's row, or −1 less a spring; and 0 for its end a or 1 for b. */
  place = ints();
  side = ints();
  body = ints();
  armX = floats();
  armY = floats();
}

/** Those of the last step. kernel/assembly/records.ts explains the fields. */
class Blows extends Table {
  values = floats(BLOW.WIDTH);
}

/** What has broken since a listener last asked: a `PART`, and its number in that table. */
class Breaks extends Table {
  part = bytes();
  index = ints();
}

/** Keeps two bodies from colliding for as long as `joint` holds, or always if that is −1. */
interface Exclusion {
  joint: number;
  /** Those of both bodies that it applies to. Left out, all. */
  shapes?: ReadonlySet<number>;
}

/** All that the solver's functions work on. The tables are what a snapshot holds; the rest is fixed by the scene. */
export class State {
  readonly bodies = new Bodies();
  readonly shapes = new Shapes();
  readonly vertices = new Vertices();
  readonly contacts = new Contacts();
  readonly joints = new Joints();
  readonly rows = new Rows();
  readonly guides = new Guides();
  readonly springs = new Springs();
  readonly cloths = new Cloths();
  readonly links = new ClothLinks();
  readonly softs = new Softs();
  readonly points = new Points();
  readonly elements = new Elements();
  readonly freeBodies = new List();
  readonly freeShapes = new List();

  readonly handovers = new Handovers();
  readonly breaks = new Breaks();

  /** Whether `blows` and `breaks` are kept. */
  isHeard = false;
  readonly blows = new Blows();
  readonly scratch = new Scratch();
  readonly islands = new Islands();
  readonly residence: Residence = new Residence(this);
  readonly generators: ForceGenerator[] = [];
  readonly drivers = new Map<number, Driver>();
  readonly rails: Curve[] = [];
  readonly cords: Cord[] = [];
  readonly pairs = new Map<number, Partial<Coefficients>>();
  /** By the `pairKey` of two bodies. */
  readonly exclusions = new Map<number, Exclusion[]>();
  /** The `pairKey`s of strands that pass through each other. */
  readonly passing = new Set<number>();
  /** Joints and shapes that are waiting to be cleared away. */
  readonly disabled = new List();
  readonly broken = new List();

  time = 0;
  steps = 0;
  /** How often the forces on an island have been evaluated. */
  evaluations = 0;
  readonly ledger = new Ledger();
  fault: Fault | null = null;

  constructor(readonly settings: Settings) {}

  get tables(): Table[] {
    const { bodies, shapes, vertices, contacts, joints, rows, springs, cloths, links, freeBodies, freeShapes } = this;
    return [
      bodies,
      shapes,
      vertices,
      contacts,
      joints,
      rows,
      this.guides,
      springs,
      cloths,
      links,
      this.softs,
      this.points,
      this.elements,
      freeBodies,
      freeShapes,
      this.handovers,
      this.breaks,
      this.ledger,
    ];
  }

  noteBreak(part: PART, index: number): void {
    if (!this.isHeard) return;
    const { breaks } = this;
    const place = breaks.add();
    breaks.part[place] = part;
    breaks.index[place] = index;
  }
}

/** The same for either order. Triangular numbers keep it a small integer, which a Map looks up without allocating. */
export function pairKey(a: number, b: number): number {
  return a < b ? (b * (b + 1)) / 2 + a : (a * (a + 1)) / 2 + b;
}
