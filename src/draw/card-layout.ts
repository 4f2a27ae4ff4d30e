// Packs cards into the corners of a picture. Everything here is in pixels, with y down.
import { type Bounds, growBounds } from '../math/bounds';
import { clamp } from '../math/portable';
import type { Vec2 } from '../math/vec2';
import type { Corner } from '../scene/kinds/cards';
import { boxesOverlap } from './readouts/label-layout';

/** Between the picture's edge and a card in its very corner. */
export const CARD_MARGIN = 12;
const CARD_GAP = 8;

export interface CardRequest {
  corner: Corner;
  size: Vec2;
  /** Inwards from the corner. */
  offset: Vec2;
}

/** Mirrors a box so that `corner` becomes the top left one, or back again. */
function seenFrom(corner: Corner, box: Bounds, [width, height]: Vec2): Bounds {
  const [minX, maxX] = corner.endsWith('right') ? [width - box.maxX, width - box.minX] : [box.minX, box.maxX];
  const [minY, maxY] = corner.startsWith('bottom') ? [height - box.maxY, height - box.minY] : [box.minY, box.maxY];
  return { minX, minY, maxX, maxY };
}

export const boxAt = ([x, y]: Vec2, [width, height]: Vec2): Bounds => ({
  minX: x,
  minY: y,
  maxX: x + width,
  maxY: y + height,
});

/** The last place for a box's top left corner that keeps it within the margins. */
const lastPlace = (size: Vec2, picture: Vec2): Vec2 =>
  size.map((side, axis) => Math.max(CARD_MARGIN, picture[axis] - CARD_MARGIN - side)) as Vec2;

function wantedPlace({ size, offset }: CardRequest, picture: Vec2): Vec2 {
  return lastPlace(size, picture).map((last, axis) => clamp(CARD_MARGIN + offset[axis], CARD_MARGIN, last)) as Vec2;
}

/** Where the card asks to be, brought into the picture. */
export const wantedBox = (card: CardRequest, picture: Vec2): Bounds =>
  seenFrom(card.corner, boxAt(wantedPlace(card, picture), card.size), picture);

/** The first free place from there on: along the picture's side, and then in a column further in. */
export function freeBox(card: CardRequest, taken: readonly Bounds[], picture: Vec2): Bounds | undefined {
  const obstacles = taken.map((box) => growBounds(seenFrom(card.corner, box, picture), CARD_GAP));
  const [lastX, lastY] = lastPlace(card.size, picture);
  let [x, y] = wantedPlace(card, picture);
  const top = y;
  let nextColumn = Infinity;
  while (x <= lastX) {
    const box = boxAt([x, y], card.size);
    const met = obstacles.find((obstacle) => boxesOverlap(box, obstacle));
    if (!met) return seenFrom(card.corner, box, picture);
    nextColumn = Math.min(nextColumn, met.maxX);
    if (met.maxY <= lastY) y = met.maxY;
    else [x, y, nextColumn] = [nextColumn, top, Infinity];
  }
  return undefined;
}

/** Holds a box to its nearest corner, so that it stays near there when the picture changes size. */
export function anchorOf(box: Bounds, picture: Vec2): Pick<CardRequest, 'corner' | 'offset'> {
  const row = box.minY + box.maxY > picture[1] ? 'bottom' : 'top';
  const corner = `${row}-${box.minX + box.maxX > picture[0] ? 'right' : 'left'}` as const;
  const { minX, minY } = seenFrom(corner, box, picture);
  return { corner, offset: [minX, minY].map((place) => Math.max(0, Math.round(place - CARD_MARGIN))) as Vec2 };
}

/** Bounds the work among hundreds of cards. */
const MAX_ROOMS = 64;

/** The rectangles that the boxes leave free, best first by `merit`, which must not grow as a rectangle shrinks. */
export function freeRooms(picture: Vec2, boxes: Iterable<Bounds>, merit: (room: Bounds) => number): Bounds[] {
  let rooms = [boxAt([0, 0], picture)];
  for (const box of boxes) {
    const parts = rooms.flatMap((room) =>
      boxesOverlap(room, box)
        ? [{ minX: box.maxX }, { maxX: box.minX }, { minY: box.maxY }, { maxY: box.minY }].map((cut) => ({
            ...room,
            ...cut,
          }))
        : room,
    );
    rooms = parts
      .filter(({ minX, minY, maxX, maxY }) => maxX > minX && maxY > minY)
      .sort((a, b) => merit(b) - merit(a))
      .slice(0, MAX_ROOMS);
  }
  return rooms;
}
