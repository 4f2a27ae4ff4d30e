import type { Image } from '../../scene/kinds/image';
import type { Sprite } from '../../scene/kinds/body/look';

/** In the order of the rows of a sheet with four facings. */
export const FACING = { down: 0, left: 1, right: 2, up: 3 } as const;

const IDLE_KEYS = ['idleDown', 'idleLeft', 'idleRight', 'idleUp'] as const;
const RUN_KEYS = ['runDown', 'runLeft', 'runRight', 'runUp'] as const;

type Sheet = Pick<Image, 'columns' | 'rows'>;

export const firstFacing = (sprite: Sprite): number => (sprite.facing === 'four' ? FACING.down : FACING.right);

/** Of a platformer that is off the ground. */
export type Flight = 'jump' | 'fall';

/** The cell of the sheet to show, counted along its rows, `elapsed` seconds into an animation. */
export function spriteCell(
  sprite: Sprite,
  sheet: Sheet,
  facing: number,
  running: boolean,
  elapsed: number,
  flight?: Flight,
): number {
  const cells = sheet.columns * sheet.rows;
  let first = sprite.frames?.[0] ?? 0;
  let last = sprite.frames?.[1] ?? cells - 1;
  if (sprite.facing !== 'none') {
    const row = sprite.facing === 'four' ? facing : FACING.right;
    if (sprite.facing === 'four') {
      first = (row % sheet.rows) * sheet.columns;
      last = first + sheet.columns - 1;
    }
    const chosen = sprite.animations?.[(running ? RUN_KEYS : IDLE_KEYS)[row]];
    last = chosen?.[1] ?? (running ? last : first);
    first = chosen?.[0] ?? first;
  }
  const inAir = flight && (sprite.animations?.[flight] ?? sprite.animations?.jump);
  if (inAir) [first, last] = inAir;
  const length = Math.abs(last - first) + 1;
  // The clock is a sum of steps, and must not fall just short of a whole interval.
  const ticks = Math.floor(elapsed / sprite.interval + 1e-9);
  const place = sprite.loop ? ticks % length : Math.min(ticks, length - 1);
  return Math.min(first + Math.sign(last - first) * place, cells - 1);
}
