// The package's whole public interface, with draw.d.ts. The build ships this file as it is, and the code is checked
// against it. Units are SI, y points up, and angles are in radians, counter-clockwise.

export type Vector = readonly [x: number, y: number];

export interface SceneObject {
  readonly id: string;
  /** Such as `body`, `spring` or `joint`. */
  readonly kind: string;
  readonly name?: string;
  /** The custom properties that it was given in the editor, for your program's own use. */
  readonly custom?: Readonly<Record<string, unknown>>;
  /** The other fields are those of the scene file, with every default filled in. */
  readonly [field: string]: unknown;
}

export interface Contents {
  /** In the order of the file. */
  readonly objects: readonly SceneObject[];
  /** The seconds that one step takes. */
  readonly timeStep: number;
}

export interface Level extends Contents {
  readonly id: string;
  readonly name?: string;
}

/** A design, with the contents of the level that a run starts in. Nothing changes it, so it can serve many simulations. */
export interface Scene extends Contents {
  /** In their order. Empty for a scene without levels. */
  readonly levels: readonly Level[];
}

export interface LoadOptions {
  /** The level to start in, which `set` applies to: its name, its id, or its number from 1. Left out, the first. */
  level?: string | number;
  /** Values to change, as `plumb run --set` does: `{ 'ball.mass': 2, 'world.gravity': [0, -1.62] }`. */
  set?: Readonly<Record<string, unknown>>;
  /** Is told of what is odd but does not stop the scene from running, such as an unknown field. */
  onWarning?: (text: string) => void;
}

/** A body or a copy, as it is now. The simulation reuses it: read it at once, and copy what you keep. */
export interface BodyState {
  /** A copy's is its source's and a number, as in `ball#3`. */
  readonly id: string;
  /** The id of the scene's object that it is, or is a copy of. */
  readonly source: string;
  /** Of its origin, which its shapes are placed from. */
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  /** Of its centre of mass. */
  readonly vx: number;
  readonly vy: number;
  readonly omega: number;
  readonly asleep: boolean;
  /** As in a scene file. A piece of what has shattered or been cut has its own. A soft body has its `mesh` instead. */
  readonly shapes: readonly Readonly<Record<string, unknown>>[];
}

/** A rope, a cloth or a soft body, as it is now. Each call of `mesh` fills the same arrays again. */
export interface Mesh {
  /** The x and y of each: along a rope from end a, or row by row in a cloth. */
  readonly points: Float64Array;
  /** Pairs of indices of points: the links of a rope or a cloth, or a soft body's skin, with its inside on the left. */
  readonly links: Uint32Array;
  /** For each link: 1, or 0 once it has been cut or torn. */
  readonly whole: Uint8Array;
  /** Triples of indices of points, which fill a solid soft body. */
  readonly triangles: Uint32Array;
}

export interface StepEvent {
  /**
   * `contact`: two bodies begin to touch, or one enters a sensor. `impact`: a further blow between two that touch.
   * `separate`: they part. `break`: a connector breaks, tears or is cut. `shatter`: `a` goes to pieces.
   */
  readonly type: 'contact' | 'impact' | 'separate' | 'break' | 'shatter';
  /** Ids, or `world` for the world and its edges. */
  readonly a: string;
  readonly b: string;
  readonly point: Vector;
  /** From `a` to `b`. */
  readonly normal: Vector;
  /** Of the blow, in N·s. */
  readonly impulse: number;
  /** At which they closed, in m/s. */
  readonly speed: number;
  /** The id of what broke. */
  readonly connector?: string;
}

export interface RayHit {
  readonly id: string;
  readonly point: Vector;
  /** Of unit length, out of what was hit. */
  readonly normal: Vector;
}

/** What is left out is as the template has it. A group takes only a place for its centre of mass, and a velocity. */
export interface SpawnOptions {
  position?: Vector;
  velocity?: Vector;
  angle?: number;
  angularVelocity?: number;
}

/** A moment of a run. It fits any simulation of the same scene, within the program that took it. */
export interface Snapshot {
  readonly time: number;
}

/** One run of a scene. A call with a wrong id or value throws an error that names it, and changes nothing. */
export interface Simulation {
  /** In seconds. */
  readonly time: number;
  /** What the solver could not do so far, such as meet joints that contradict each other. The run goes on. */
  readonly warnings: readonly string[];
  /** As the scene's rules have decided. */
  readonly outcome: 'playing' | 'won' | 'lost';
  /** The id of the level that is being played, in a scene that has levels. */
  readonly level: string | undefined;
  /** Those of the last step. They are yours to keep. */
  readonly events: readonly StepEvent[];
  /** Every rigid body and copy that is present. Reading it allocates nothing, as the list and its items are reused. */
  readonly bodies: readonly BodyState[];

  /** Advances by the scene's time step. Throws an error that names the object if the run cannot go on. */
  step(): void;
  /** The value now of a quantity such as `ball.x`, or of a formula of any. Throws if there is no such thing. */
  measure(quantity: string): number;
  /** Whether a body, a soft body or a copy of this id is present. A template never is. */
  has(id: string): boolean;
  /** A body, a copy, or the centre of a soft body. */
  body(id: string): BodyState;
  mesh(id: string): Mesh;
  /** What the line from one point to the other meets first, among what `filter` accepts. Sensors are passed over. */
  castRay(from: Vector, to: Vector, filter?: (id: string) => boolean): RayHit | null;

  /** Presses or releases a key, named as by `KeyboardEvent.code`, for the scene's players, motors and rules. */
  setKey(code: string, down: boolean): void;
  /** Moves the pointer to a point of the world, and presses or releases it. Without `down` it stays as it is. */
  setPointer(point: Vector, down?: boolean): void;
  /** Draws the scissors along a line. */
  cut(from: Vector, to: Vector): void;
  /** Draws the knife along a line, which cuts bodies into pieces. */
  slice(from: Vector, to: Vector): void;
  /** Sets a field or a variable, as a rule can: `set('axle.motor.speed', 4)`, `set('score', 0)`. */
  set(name: string, value: number | string | boolean | Vector): void;
  /** In N·s, at once: at a point of the world, or else at the centre of mass. */
  applyImpulse(id: string, impulse: Vector, point?: Vector): void;
  /** In N, throughout the next step. */
  applyForce(id: string, force: Vector, point?: Vector): void;
  /** In N·m, throughout the next step. */
  applyTorque(id: string, torque: number): void;
  /** Makes a copy of a body, and gives its id; or of a group of templates, and gives the id of its first body. */
  spawn(templateId: string, options?: SpawnOptions): string;
  /** Takes a body, a soft body or a copy out of the run. */
  remove(id: string): void;
  /** Starts the level of this name, id or number, as a rule can. The shared variables and the time go on. */
  goToLevel(level: string | number): void;

  snapshot(): Snapshot;
  /** Goes back, or on, to that moment, to the bit. */
  restore(snapshot: Snapshot): void;
}

/** Reads the text or the bytes of a `.plumb` file, or its parsed JSON. Throws an error that says what is wrong. */
export function loadScene(source: string | Uint8Array | ArrayBuffer | object, options?: LoadOptions): Scene;

/** Starts a run of a scene that `loadScene` gave, at time 0. */
export function createSimulation(scene: Scene): Simulation;
