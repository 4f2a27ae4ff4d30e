// A card that stays on the screen is laid out for each picture, and then stands in for a card that lies in the world
// at that very place. So painting and picking know only one sort of card.
import type { Bounds } from '../math/bounds';
import { scale, type Vec2 } from '../math/vec2';
import type { SceneObject } from '../scene/kinds';
import { isOnScreen, type ScreenCard } from '../scene/kinds/cards';
import { objectFilter } from '../scene/scene';
import { type Camera, toWorldPoint } from './camera';
import { boxAt, CARD_MARGIN, freeBox, wantedBox } from './card-layout';
import { hudUnit, SCORE_ROW } from './hud/hud';
import { readHud } from './hud/read';
import type { Moment } from './kind';
import { drawingOf } from './kinds';
import { cameraAtStart } from './following';

/** Those that are not hidden, in the scene's order. */
export const screenCards = objectFilter((object) => isOnScreen(object) && !object.hidden) as (
  scene: Moment['scene'],
) => ScreenCard[];

/** In pixels: where a card is, and the size of its text. */
export interface CardBox extends Bounds {
  textSize: number;
  /** As it is shown, which for a note may be in shorter lines. */
  card: ScreenCard;
}

/** Cards that do not all fit are made smaller by these factors in turn. After the last, they overlap. */
const SHRINKING = [1, 0.85, 0.72];

/** In pixels, at the bottom right: the scale bars of lengths and of arrows. */
const SCALE_BARS: Vec2 = [170, 84];

/** What stacks keep clear of. */
function reservedBoxes(moment: Moment, camera: Camera): Bounds[] {
  const { width, height } = camera;
  const [barsWidth, barsHeight] = scale(SCALE_BARS, moment.cardScale ?? moment.textScale ?? 1);
  const bars = boxAt([width - barsWidth, height - barsHeight], [barsWidth, barsHeight]);
  if (readHud(moment).scores.length === 0) return [bars];
  return [bars, boxAt([0, 0], [width, (SCORE_ROW.middle + SCORE_ROW.height / 2) * hudUnit(camera)])];
}

/** In letters. */
const SHORTEST_LINE = 20;

/** A note that is wider than `room`, in text sizes, takes shorter lines before it takes smaller text. */
function fitted(card: ScreenCard, room: number, moment: Moment): { card: ScreenCard; shape: Vec2 } {
  const shape = drawingOf(card).cardSize!(card, moment);
  if (shape[0] <= room || !('lineLength' in card) || card.lineLength <= SHORTEST_LINE) return { card, shape };
  return fitted({ ...card, lineLength: Math.floor(0.9 * card.lineLength) }, room, moment);
}

function layOut(moment: Moment, camera: Camera, cardScale: number): Map<string, CardBox> {
  const boxes = new Map<string, CardBox>();
  const cards = screenCards(moment.scene)
    // Those that were put somewhere come first, and the stacks flow round them.
    .toSorted((a, b) => Number(!a.screen.offset) - Number(!b.screen.offset))
    .map((card) => fitted(card, (camera.width - 2 * CARD_MARGIN) / (card.screen.textSize * cardScale), moment));
  if (cards.length === 0) return boxes;
  const picture: Vec2 = [camera.width, camera.height];
  const reserved = reservedBoxes(moment, camera);
  for (const shrink of SHRINKING) {
    const taken: Bounds[] = [];
    for (const { card, shape } of cards) {
      const { corner, offset } = card.screen;
      const fitting = shape.map((side, axis) => Math.max(1, picture[axis] - 2 * CARD_MARGIN) / side);
      const textSize = Math.min(card.screen.textSize * cardScale * shrink, ...fitting);
      const request = { corner, size: scale(shape, textSize), offset: scale(offset ?? [0, 0], cardScale) };
      const free =
        (offset && freeBox(request, taken, picture)) ??
        freeBox({ ...request, offset: [0, 0] }, [...reserved, ...taken], picture) ??
        freeBox({ ...request, offset: [0, 0] }, taken, picture);
      if (free) taken.push(free);
      boxes.set(card.id, { ...(free ?? wantedBox(request, picture)), textSize, card });
    }
    if (taken.length === cards.length) break;
  }
  return boxes;
}

const layouts = new WeakMap<Moment, ReadonlyMap<string, CardBox>>();

/** By id. A moment that has no camera has no screen, and so none. */
export function cardBoxes(moment: Moment): ReadonlyMap<string, CardBox> {
  const { camera, textScale = 1, cardScale = textScale } = moment;
  if (!layouts.has(moment))
    layouts.set(moment, camera && cardScale > 0 ? layOut(moment, camera, cardScale) : new Map());
  return layouts.get(moment)!;
}

/** For a card on the screen, the card in the world that looks the same just now. Anything else comes back as it is. */
export function placedCard<Object extends SceneObject>(object: Object, moment: Moment): Object {
  const { camera } = moment;
  const box = isOnScreen(object) && cardBoxes(moment).get(object.id);
  if (!box || !camera) return object;
  const position = toWorldPoint(cameraAtStart(camera), [box.minX, box.minY]);
  return { ...object, ...box.card, screen: undefined, position, textSize: box.textSize / camera.zoom };
}
