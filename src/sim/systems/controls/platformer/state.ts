import type { Flight } from '../../../instances/sprite-frames';

/** What a run remembers of a platformer. Velocities are along its own right and up. */
export interface PlatformerState {
  grounded: boolean;
  /** What its sprite shows, if that has frames for the air. */
  flight: Flight | '';
  /** It is on the way up from a jump. */
  isJumping: boolean;
  /** It is kept off a slope that is too steep, which must not throw it up. */
  isOnSteep: boolean;
  isPushing: boolean;
  /** In s: for how much longer it may jump although it has left the ground, and a press of the key still counts. */
  grace: number;
  buffered: number;
  /** The velocity of what it stands on, or last stood on. */
  carriedX: number;
  carriedY: number;
  /** Within a step: the lift that it stands still on, or −1, and how far along that it is. */
  lift: number;
  onLift: number;
  /** Within a step: where its centre set off from, in the world. */
  fromX: number;
  fromY: number;
  /** Its speed along the ground, and what it will seem to lack of this after the step because of a slope or a stair. */
  pace: number;
  owed: number;
  /** Its velocity as the controller last left it. What it has gained since came from elsewhere. */
  leftX: number;
  leftY: number;
  /** How often it had been put somewhere else by then. */
  leaps: number;
}

export const NEW_PLATFORMER: Readonly<PlatformerState> = {
  grounded: false,
  flight: '',
  isJumping: false,
  isOnSteep: false,
  isPushing: false,
  grace: 0,
  buffered: 0,
  carriedX: 0,
  carriedY: 0,
  lift: -1,
  onLift: 0,
  fromX: 0,
  fromY: 0,
  pace: 0,
  owed: 0,
  leftX: 0,
  leftY: 0,
  leaps: 0,
};
