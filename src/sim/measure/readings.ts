import type { Pose, Vec2 } from '../../math/vec2';
import type { Message, Problem } from '../../scene/message';
import type { AppliedForce } from '../forces';

export interface DiagramForce extends Omit<AppliedForce, 'point'> {
  /** Where it acts, from the body's origin or from the pivot, along the world's axes. */
  offset: Vec2;
  /** In a pivot's diagram, the id of the body that it acts on. */
  on?: string;
}

/** Its vectors are those of the frame of reference, but are given along the world's axes. */
export interface Diagram {
  forces: DiagramForce[];
  velocity: Vec2;
  acceleration: Vec2;
}

/** What the instruments show at one moment. */
export interface Readings {
  /** By formula. */
  values: Map<string, number>;
  /** The greatest size that each has been read at. */
  peaks: Map<string, number>;
  mistakes: Map<string, Message>;
  /** What histograms count, by `populationKey`. */
  populations?: Map<string, Float64Array>;
  /** By the id of a body, a centre of mass or a pivot. */
  diagrams: Map<string, Diagram>;
  /** The bodies that the scene's named integrator advances. Left out for `auto`. */
  integrated?: string[];
  /** While the pointer holds something. */
  grab?: [held: Vec2, hand: Vec2];
  /** Typical sizes, from which arrows take a scale that holds still while the values change. */
  sizes: { force: number; acceleration: number };
}

/** How one of the compared runs has done so far. */
export interface Standing {
  /** The greatest distance of the compared quantity from its exact or reference value. */
  error: number;
  /** The change in total energy since the start. */
  drift: number;
  startEnergy: number;
  evaluations: number;
  problem: Problem | null;
}

export interface PreviewPath {
  id: string;
  /** The body's origin at every step. A new line starts where it was moved at a stroke, as across a wrapping edge. */
  lines: Vec2[][];
  /** At equal intervals of time. */
  ghosts: Pose[];
}

/** How a design starts: what its instruments read, and where some of its bodies go. */
export interface Preview {
  readings: Readings;
  paths: PreviewPath[];
}

/** Triples of time, x and y. `past` holds those from before the curve was asked for, and comes later than the rest. */
export interface Samples {
  key: string;
  triples: Float64Array;
  past: boolean;
}
