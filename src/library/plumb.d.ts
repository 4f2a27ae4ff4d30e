// The package's whole public interface. The build ships this file as it is, and index.ts is checked against it.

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

/** A design. Nothing changes it, so one scene can serve many simulations. */
export interface Scene {
  /** In the order of the file. */
  readonly objects: readonly SceneObject[];
  /** The seconds that one step takes. */
  readonly timeStep: number;
}

export interface LoadOptions {
  /** Values to change, as `plumb run --set` does: `{ 'ball.mass': 2, 'world.gravity': [0, -1.62] }`. */
  set?: Readonly<Record<string, unknown>>;
  /** Is told of what is odd but does not stop the scene from running, such as an unknown field. */
  onWarning?: (text: string) => void;
}

/** One run of a scene. */
export interface Simulation {
  /** In seconds. */
  readonly time: number;
  /** What the solver could not do so far, such as meet joints that contradict each other. The run goes on. */
  readonly warnings: readonly string[];
  /** Advances by the scene's time step. Throws an error that names the object if the run cannot go on. */
  step(): void;
  /** The value now of a quantity such as `ball.x`, or of a formula of any. Throws if there is no such thing. */
  measure(quantity: string): number;
  /** Presses or releases a key, named as by `KeyboardEvent.code`, for the scene's players, motors and rules. */
  setKey(code: string, down: boolean): void;
}

/** Reads the text or the bytes of a `.plumb` file, or its parsed JSON. Throws an error that says what is wrong. */
export function loadScene(source: string | Uint8Array | ArrayBuffer | object, options?: LoadOptions): Scene;

/** Starts a run of a scene that `loadScene` gave, at time 0. */
export function createSimulation(scene: Scene): Simulation;
