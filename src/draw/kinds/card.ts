import { toWorld, type Vec2 } from '../../math/vec2';
import type { Card } from '../../scene/kinds/cards';
import { toScreen } from '../camera';
import { areaFigure } from '../figure';
import type { DrawKind, Moment, PaintContext } from '../kind';
import type { Painter, TextStyle } from '../painter';
import { mixColors, type Theme } from '../theme';
import { segmentInPicture } from '../trace';
import { cameraAtStart } from '../following';
import { cornersOf } from '../surroundings/rectangles';

/** Lengths on a card are in text sizes, from its top left corner. */
export const PADDING = 0.75;

/** In pixels. Smaller text is left out, and a card larger than any screen is not drawn. */
const LEGIBLE_FROM = 3;
const MAX_TEXT_SIZE = 4000;

export function traceRoundBox(painter: Painter, [x, y]: Vec2, [width, height]: Vec2, corner: number): void {
  const radius = Math.min(corner, width / 2, height / 2);
  const quarter = Math.PI / 2;
  painter.begin();
  painter.moveTo(x + radius, y);
  painter.arc(x + width - radius, y + radius, radius, -quarter, 0);
  painter.arc(x + width - radius, y + height - radius, radius, 0, quarter);
  painter.arc(x + radius, y + height - radius, radius, quarter, 2 * quarter);
  painter.arc(x + radius, y + radius, radius, 2 * quarter, 3 * quarter);
  painter.close();
}

/** Paints on a card, in the card's own units. A frame of reference carries cards along with the camera. */
export class CardSurface {
  readonly origin: Vec2;
  /** Pixels per text size. */
  readonly em: number;

  constructor(
    card: Card,
    readonly context: PaintContext,
  ) {
    this.origin = toScreen(cameraAtStart(context.camera), card.position);
    this.em = card.textSize * context.camera.zoom;
  }

  at([x, y]: Vec2): Vec2 {
    return [this.origin[0] + x * this.em, this.origin[1] + y * this.em];
  }

  text(text: string, point: Vec2, style: TextStyle): void {
    const size = (style.size ?? 1) * this.em;
    if (size >= LEGIBLE_FROM) this.context.painter.text(text, ...this.at(point), { ...style, size });
  }

  box(corner: Vec2, [width, height]: Vec2, radius: number, fill: string, edge?: string): void {
    const { painter } = this.context;
    traceRoundBox(painter, this.at(corner), [width * this.em, height * this.em], radius * this.em);
    painter.fill(fill);
    if (edge) painter.stroke(edge, 1);
  }
}

export const cardFill = (theme: Theme, tint: string | undefined): string =>
  tint ? mixColors(theme.paper, tint, theme.dark ? 0.14 : 0.2) : theme.paper;

interface CardLook<Kind extends Card> extends Pick<DrawKind<Kind>, 'spoken'> {
  size(card: Kind, moment: Moment): Vec2;
  /** What tints a card that has no colour of its own. */
  tint?: string;
  paint(card: Kind, surface: CardSurface, size: Vec2): void;
}

/** A card on the screen is painted and picked only as `placedCard` gives it. */
export function cardDrawing<Kind extends Card>(look: CardLook<Kind>): DrawKind<Kind> {
  return {
    layer: 'labels',
    spoken: look.spoken,
    cardSize: look.size,
    paint(card, context) {
      if (card.screen) return;
      const { camera, theme } = context;
      const surface = new CardSurface(card, context);
      const size = look.size(card, context);
      if (surface.em > MAX_TEXT_SIZE || !segmentInPicture(camera, surface.origin, surface.at(size), 2)) return;
      const tint = card.color ?? look.tint;
      surface.box([0, 0], size, 0.5, cardFill(theme, tint), tint ? mixColors(theme.axis, tint, 0.5) : theme.axis);
      look.paint(card, surface, size);
    },
    figures(card, moment) {
      if (card.screen) return [];
      const [width, height] = look.size(card, moment).map((side) => side * card.textSize);
      const [x, y] = card.position;
      const corners = cornersOf({ minX: x, minY: y - height, maxX: x + width, maxY: y });
      const shift = moment.camera?.shift;
      return [areaFigure(shift ? corners.map((corner) => toWorld(shift, corner)) : corners)];
    },
  };
}
