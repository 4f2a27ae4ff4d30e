export interface TextStyle {
  color: string;
  /** In pixels; 12 if left out. */
  size?: number;
  bold?: boolean;
  /** Which point of the text lies at x. Its middle always lies at y. */
  align?: 'left' | 'center' | 'right';
  /** An outline in this colour, which keeps the text legible over anything. */
  halo?: string;
  /** It reads upwards, as the title of a y axis does. Only a canvas turns it. */
  turned?: boolean;
  /** Clockwise, about x and y. */
  angle?: number;
}

/** A rectangle about its centre, turned clockwise by `angle`. */
export interface ImagePlacement {
  x: number;
  y: number;
  width: number;
  height: number;
  angle?: number;
  flip?: boolean;
  /** The area of the image to show, as fractions of it; left out, all of it. */
  crop?: [left: number, top: number, width: number, height: number];
  /** Enlarges without smoothing, for pixel art. */
  crisp?: boolean;
}

export interface ImageFill extends ImagePlacement {
  /** The whole image repeats all round this copy of it. */
  tiled?: boolean;
  /** It is multiplied by what lies beneath. */
  tinted?: boolean;
}

export const FONT_FAMILY =
  "'Inter Variable', system-ui, 'Segoe UI', 'Noto Sans', 'Noto Sans CJK SC', 'PingFang SC', sans-serif";
export const TEXT_SIZE = 12;

/**
 * A surface in pixels, y down, angles clockwise. Build a path after `begin`, then fill or stroke it, or both.
 * Colours are `#rrggbb` or `#rrggbbaa`. Strokes have round ends and corners.
 */
export interface Painter {
  /** Multiplies the alpha of whatever is painted next. Put it back afterwards. */
  opacity: number;
  begin(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  /** A quadratic Bézier. */
  curveTo(controlX: number, controlY: number, x: number, y: number): void;
  cubicTo(firstX: number, firstY: number, secondX: number, secondY: number, x: number, y: number): void;
  /** Joined by a line to the path so far. It runs counter-clockwise when `to` is less than `from`. */
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  circle(x: number, y: number, radius: number): void;
  close(): void;
  /** By the non-zero rule: a hole winds against its outline. */
  fill(color: string): void;
  stroke(color: string, width: number, dash?: readonly number[]): void;
  /** A filled circle, by the quickest means: for things that come in thousands. It discards the path. */
  dot(x: number, y: number, radius: number, color: string, edge?: string): void;
  /** The same for a rectangle about its centre. */
  tile(x: number, y: number, halfWidth: number, halfHeight: number, angle: number, color: string, edge?: string): void;
  /** Lets the painter gather the dots and tiles that `paint` makes, and paint them together. Order is kept. */
  crowd(paint: () => void): void;
  text(text: string, x: number, y: number, style: TextStyle): void;
  textWidth(text: string, style: TextStyle): number;
  /** `source` is a data URL. False if it cannot be shown, so that the caller can paint a placeholder. */
  image(source: string, placement: ImagePlacement): boolean;
  /** The same within the path, which it keeps. */
  fillImage(source: string, placement: ImageFill): boolean;
}

/** A tile, for a painter that has no quicker way and has just begun a path. */
export function paintTileAsPath(
  painter: Painter,
  ...[x, y, halfWidth, halfHeight, angle, color, edge]: Parameters<Painter['tile']>
): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [alongX, alongY, acrossX, acrossY] = [cos * halfWidth, sin * halfWidth, -sin * halfHeight, cos * halfHeight];
  painter.moveTo(x + alongX + acrossX, y + alongY + acrossY);
  painter.lineTo(x - alongX + acrossX, y - alongY + acrossY);
  painter.lineTo(x - alongX - acrossX, y - alongY - acrossY);
  painter.lineTo(x + alongX - acrossX, y + alongY - acrossY);
  painter.close();
  painter.fill(color);
  if (edge) painter.stroke(edge, 1);
}
