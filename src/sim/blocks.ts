// The layout of each kind's values in a frame. Drawing reads these too, so this file imports nothing.

/** `jumps` counts teleports, across which drawing must not interpolate. `named`: a named integrator moved it. */
export const BODY_BLOCK = {
  present: 0,
  jumps: 1,
  x: 2,
  y: 3,
  angle: 4,
  vx: 5,
  vy: 6,
  omega: 7,
  asleep: 8,
  named: 9,
  size: 10,
} as const;

/** Springs and joints. */
export const CONNECTOR_BLOCK = { intact: 0, ax: 1, ay: 2, bx: 3, by: 4, force: 5, size: 6 } as const;

/** A pulley that runs over wheels goes on with its slack in metres, and then a station for each end and guide. */
export const CORD_BLOCK = { slack: CONNECTOR_BLOCK.size, size: CONNECTOR_BLOCK.size + 1 } as const;
/** As in math/cord.ts. */
export const CORD_STATION = { x: 0, y: 1, radius: 2, sense: 3, touched: 4, wrap: 5, size: 6 } as const;

/** One for each node of a rope, from end a. `linked`: the link to the next node is whole. */
export const ROPE_NODE = { x: 0, y: 1, linked: 2, size: 3 } as const;

/** One for each node of a cloth, row by row. `right`, `down`: the link to that neighbour is whole. */
export const CLOTH_NODE = { x: 0, y: 1, right: 2, down: 3, size: 4 } as const;

/** One for each point of a soft body's mesh. Its centre of mass and its motion as a whole follow them. */
export const SOFT_POINT = { x: 0, y: 1, stress: 2, size: 3 } as const;
export const SOFT_BLOCK = { x: 0, y: 1, vx: 2, vy: 3, omega: 4, present: 5, jumps: 6, size: 7 } as const;

/** An emitter: where its nozzle is, its counts, and then its light particles from the oldest. */
export const EMITTER_BLOCK = { present: 0, x: 1, y: 2, angle: 3, born: 4, alive: 5, dropped: 6, size: 7 } as const;
export const PARTICLE = { x: 0, y: 1, vx: 2, vy: 3, age: 4, size: 5 } as const;

/**
 * A body that has copies, a sprite or a trail, or that can merge, goes on past BODY_BLOCK: its look, then how many
 * slots it has for copies, then a BODY_BLOCK and a look for each slot. A copy keeps its slot, so that it can be
 * interpolated. Trails come next, the body's and then each slot's: a count of points, and x, y from the oldest.
 * NaN in a trail is a gap. Last are the outlines of pieces, each after its length, to which a slot's `outline` points.
 */
export const LOOK = {
  cell: BODY_BLOCK.size,
  flipped: BODY_BLOCK.size + 1,
  scale: BODY_BLOCK.size + 2,
  outline: BODY_BLOCK.size + 3,
} as const;
export const SLOT_SIZE = LOOK.outline + 1;
export const SLOT_COUNT = LOOK.outline + 1;
export const FIRST_SLOT = SLOT_COUNT + 1;

/** A centre of mass begins as a body does. Its trail follows, laid out as a body's. */
export const CENTER_BLOCK = { present: 0, jumps: 1, x: 2, y: 3, angle: 4, size: 5 } as const;

/** Swept areas: the two ends of the line, NaN if gone, and then sectors from the newest, which is still open. */
export const SWEPT_BLOCK = { focusX: 0, focusY: 1, x: 2, y: 3, size: 4 } as const;
/** Each is followed by the x and y of the `points` of its rim, from the focus. */
export const SECTOR_BLOCK = { number: 0, area: 1, points: 2, size: 3 } as const;

/** A rule that waits for typing. */
export const TYPING_BLOCK = { typed: 0, mistakes: 1, sinceMistake: 2, size: 3 } as const;

/** A ranking has the count of its rows, and then these. `place` is the body's in the run's order; `time` is NaN until it finishes. */
export const RANKING_ROW = { place: 0, serial: 1, time: 2, value: 3, size: 4 } as const;

export const OUTCOME = { playing: 0, won: 1, lost: 2 } as const;

/**
 * The game as a whole, under the id `world`. `clock` starts again on a restart and stops at the end of a game.
 * `flash` fades from 1 to 0. `messageLength` UTF-16 units of the message follow, and then those of the closing words.
 */
export const GAME_BLOCK = {
  clock: 0,
  outcome: 1,
  flash: 2,
  flashColor: 3,
  cameraX: 4,
  cameraY: 5,
  cameraJumps: 6,
  messageShown: 7,
  messageLength: 8,
  size: 9,
} as const;
