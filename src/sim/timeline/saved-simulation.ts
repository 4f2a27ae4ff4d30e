import type { Scene } from '../../scene/scene';
import { Simulation, type Snapshot, snapshotBytes } from '../simulation';
import { pack, type Packed, packedBytes, release, unpack } from './packing';

/** A snapshot fits only the scene that it was taken of, and an edit in mid-run changes the scene. */
export interface SimulationState {
  scene: Scene;
  /** Without the engine's bytes, which are in `engineBytes`. */
  snapshot: Snapshot;
  engineBytes: Packed;
}

const NO_BYTES = new Uint8Array(0);
/** What a state's objects and buffers take, beyond their contents. */
const OVERHEAD_BYTES = 2048;

/** It shares with `base` whatever is the same. */
export function saveSimulation(simulation: Simulation, base?: Packed): SimulationState {
  const { engine, ...rest } = simulation.snapshot();
  const snapshot = { ...rest, engine: { ...engine, bytes: NO_BYTES } };
  const engineBytes = pack(engine.bytes, simulation.assembly.engine.snapshotLayout(), base);
  release(engine.bytes);
  return { scene: simulation.scene, snapshot, engineBytes };
}

/** Reuses `simulation` if it runs the same scene. */
export function loadSimulation(simulation: Simulation, { scene, snapshot, engineBytes }: SimulationState): Simulation {
  const loaded = simulation.scene === scene ? simulation : new Simulation(scene);
  const bytes = unpack(engineBytes);
  loaded.restore({ ...snapshot, engine: { ...snapshot.engine, bytes } });
  release(bytes);
  return loaded;
}

export function savedBytes({ snapshot, engineBytes }: SimulationState): number {
  return snapshotBytes(snapshot) + packedBytes(engineBytes) + OVERHEAD_BYTES;
}
