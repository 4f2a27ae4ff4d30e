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
  | { type: 'cut'; from: Vec2; to: Vec2 }
  | { type: 'place'; placements: Placement[] }
  | { type: 'stopwatch'; id: string; button: 'toggle' | 'reset' }
  | PlayerEvent;
