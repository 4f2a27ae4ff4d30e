import type { Vec2 } from '../math/vec2';
import type { PlayerEvent } from './systems/controls/player-input';

/** One number of a body's pose or velocity, such as `position.0`, as the user has set it in mid-run. */
export interface Placement {
  id: string;
  field: string;
  value: number;
}

/** Plain data, so that it can be recorded and sent to a worker. It takes effect from the next step. */
export type SimInput =
  /** `except` are the ids of the objects that it passes over. */
  | { type: 'grab'; point: Vec2; radius: number; except?: string[] }
  | { type: 'drag'; point: Vec2 }
  | { type: 'release' }
  /** A stroke of the scissors. */
  | { type: 'cut'; from: Vec2; to: Vec2; except?: string[] }
  /** A stroke of the knife. One that is still being drawn cuts only what it has come out of `since` its last point. */
  | { type: 'slice'; from: Vec2; to: Vec2; since?: Vec2; except?: string[] }
  | { type: 'place'; placements: Placement[] }
  | { type: 'stopwatch'; id: string; button: 'toggle' | 'reset' }
  | PlayerEvent;

/** Whether it is a stroke of the scissors that may cut this object. */
export const isCutting = (event: SimInput, id: string): event is Extract<SimInput, { type: 'cut' }> =>
  event.type === 'cut' && !event.except?.includes(id);
