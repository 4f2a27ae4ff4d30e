import {
  FONT_FAMILY,
  type ImageFill,
  type ImagePlacement,
  type Painter,
  paintTileAsPath,
  TEXT_SIZE,
  type TextStyle,
} from './painter';
import { packColor, type Rasteriser, rasteriser } from './rasteriser';

export interface Bitmap {
  width: number;
  height: number;
}

/** Pictures are scaled alike on both axes and shifted, but never turned. */
interface Transform {
  a: number;
  e: number;
  f: number;
}

/** As much of a 2D canvas context as painting needs, so that src/ can do without the DOM's types. */
export interface CanvasContext {
  canvas: Bitmap;
  globalAlpha: number;
  globalCompositeOperation: string;
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  font: string;
  textAlign: string;
  textBaseline: string;
  imageSmoothingEnabled: boolean;
  imageSmoothingQuality: string;
  beginPath(): void;
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(controlX: number, controlY: number, x: number, y: number): void;
  bezierCurveTo(firstX: number, firstY: number, secondX: number, secondY: number, x: number, y: number): void;
  arc(x: number, y: number, radius: number, from: number, to: number, counterClockwise?: boolean): void;
  closePath(): void;
  fill(): void;
  stroke(): void;
  clip(): void;
  createPattern(image: never, repetition: string): unknown;
  setLineDash(dash: number[]): void;
  fillText(text: string, x: number, y: number): void;
  strokeText(text: string, x: number, y: number): void;
  measureText(text: string): { width: number };
  getTransform(): Transform;
  resetTransform(): void;
  save(): void;
  restore(): void;
  translate(x: number, y: number): void;
  rotate(angle: number): void;
  scale(x: number, y: number): void;
  drawImage(image: unknown, ...sourceAndTarget: number[]): void;
}

/** After this many dots and tiles in a row, gathering the rest in the rasteriser is worth the cost of handing it over. */
const CROWD = 300;
/** In pixels. The canvas is as quick with anything larger. */
const LARGEST_SPECK = 16;

declare const OffscreenCanvas: new (
  width: number,
  height: number,
) => Bitmap & { getContext(type: '2d'): CanvasContext };

/** In pixels. A pattern would take an SVG at the size that it states, which is often tiny. */
const VECTOR_TILE = 512;

interface Patterns extends Bitmap {
  tiled: unknown;
  once: unknown;
}

const patterns = new WeakMap<Bitmap, Patterns>();

function patternOf(context: CanvasContext, source: string, image: Bitmap): Patterns {
  if (!patterns.has(image)) {
    let tile = image;
    if (source.startsWith('data:image/svg')) {
      const [width, height] = [image.width, image.height].map((side) =>
        Math.ceil((VECTOR_TILE * side) / Math.max(image.width, image.height)),
      );
      const canvas = (tile = new OffscreenCanvas(width, height));
      canvas.getContext('2d').drawImage(image, 0, 0, width, height);
    }
    patterns.set(image, {
      width: tile.width,
      height: tile.height,
      tiled: context.createPattern(tile as never, 'repeat'),
      once: context.createPattern(tile as never, 'no-repeat'),
    });
  }
  return patterns.get(image)!;
}

/** Make one for each picture: it remembers the context's colours, as setting one means parsing it. */
export class CanvasPainter implements Painter {
  private fillColor = '';
  private strokeColor = '';
  private alpha: number;
  /** Set within `crowd`. */
  private transform?: Transform;
  private raster?: Rasteriser;
  private marksInRow = 0;
  private crowdSize = CROWD;

  /** `findImage` gives the decoded image for a data URL, if there is one yet. */
  constructor(
    private readonly context: CanvasContext,
    private readonly findImage: (source: string) => Bitmap | undefined = () => undefined,
  ) {
    this.alpha = context.globalAlpha;
    context.lineCap = 'round';
    context.lineJoin = 'round';
    context.textBaseline = 'middle';
    // Or a picture that is shown much smaller than it is would sparkle as it moves.
    context.imageSmoothingQuality = 'medium';
  }

  get opacity(): number {
    return this.alpha;
  }

  set opacity(value: number) {
    if (value !== this.alpha) this.context.globalAlpha = this.alpha = value;
  }

  begin(): void {
    this.flush();
    this.context.beginPath();
  }

  moveTo(x: number, y: number): void {
    this.context.moveTo(x, y);
  }

  lineTo(x: number, y: number): void {
    this.context.lineTo(x, y);
  }

  curveTo(controlX: number, controlY: number, x: number, y: number): void {
    this.context.quadraticCurveTo(controlX, controlY, x, y);
  }

  cubicTo(firstX: number, firstY: number, secondX: number, secondY: number, x: number, y: number): void {
    this.context.bezierCurveTo(firstX, firstY, secondX, secondY, x, y);
  }

  arc(x: number, y: number, radius: number, from: number, to: number): void {
    this.context.arc(x, y, radius, from, to, to < from);
  }

  circle(x: number, y: number, radius: number): void {
    this.context.moveTo(x + radius, y);
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  close(): void {
    this.context.closePath();
  }

  fill(color: string): void {
    this.useFill(color);
    this.context.fill();
  }

  stroke(color: string, width: number, dash?: readonly number[]): void {
    this.useStroke(color, width);
    if (dash) this.context.setLineDash([...dash]);
    this.context.stroke();
    if (dash) this.context.setLineDash([]);
  }

  dot(x: number, y: number, radius: number, color: string, edge?: string): void {
    const raster = this.rasterFor(radius, color, edge);
    if (raster) {
      const { a: scale, e, f } = this.transform as Transform;
      return raster.disc(x * scale + e, y * scale + f, radius * scale + raster.edgeWidth / 2);
    }
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.fill(color);
    if (edge) this.stroke(edge, 1);
  }

  tile(x: number, y: number, halfWidth: number, halfHeight: number, angle: number, color: string, edge?: string): void {
    const raster = this.rasterFor(Math.max(halfWidth, halfHeight), color, edge);
    if (raster) {
      const { a: scale, e, f } = this.transform as Transform;
      const rim = raster.edgeWidth / 2;
      return raster.box(x * scale + e, y * scale + f, halfWidth * scale + rim, halfHeight * scale + rim, angle);
    }
    this.context.beginPath();
    paintTileAsPath(this, x, y, halfWidth, halfHeight, angle, color, edge);
  }

  crowd(paint: () => void): void {
    this.transform = this.context.getTransform();
    try {
      paint();
    } finally {
      this.flush();
      this.transform = undefined;
    }
  }

  text(text: string, x: number, y: number, style: TextStyle): void {
    this.flush();
    if (style.turned || style.angle) return this.turnedText(text, x, y, style);
    this.useFont(style);
    this.context.textAlign = style.align ?? 'left';
    if (style.halo) {
      this.useStroke(style.halo, 3);
      this.context.strokeText(text, x, y);
    }
    this.useFill(style.color);
    this.context.fillText(text, x, y);
  }

  textWidth(text: string, style: TextStyle): number {
    this.useFont(style);
    return this.context.measureText(text).width;
  }

  image(source: string, { x, y, width, height, angle = 0, flip, crop = [0, 0, 1, 1], crisp }: ImagePlacement): boolean {
    const image = this.findImage(source);
    if (!image) return false;
    this.flush();
    const { context } = this;
    const cropped = crop.map((fraction, index) => fraction * (index % 2 === 0 ? image.width : image.height));
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    if (flip) context.scale(-1, 1);
    context.imageSmoothingEnabled = !crisp;
    context.drawImage(image, ...cropped, -width / 2, -height / 2, width, height);
    context.restore();
    return true;
  }

  fillImage(source: string, placement: ImageFill): boolean {
    const image = this.findImage(source);
    if (!image) return false;
    const { context } = this;
    const { x, y, width, height, angle = 0, flip, crisp, tiled, crop } = placement;
    context.save();
    if (placement.tinted) context.globalCompositeOperation = 'multiply';
    // A pattern is much quicker than a clip, but cannot show a part of an image.
    if (!crop || crop[2] * crop[3] === 1) {
      const tile = patternOf(context, source, image);
      // The path stays where it was traced, so this moves only the pattern.
      context.translate(x, y);
      context.rotate(angle);
      context.scale((flip ? -width : width) / tile.width, height / tile.height);
      context.translate(-tile.width / 2, -tile.height / 2);
      context.imageSmoothingEnabled = !crisp;
      context.fillStyle = tiled ? tile.tiled : tile.once;
      context.fill();
    } else {
      context.clip();
      this.image(source, placement);
    }
    context.restore();
    return true;
  }

  private turnedText(text: string, x: number, y: number, style: TextStyle): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(style.angle ?? -Math.PI / 2);
    this.text(text, 0, 0, { ...style, turned: false, angle: 0 });
    this.context.restore();
    this.fillColor = this.strokeColor = '';
  }

  /** The rasteriser, set to this look, if the dot or tile is one of a crowd. */
  private rasterFor(size: number, color: string, edge: string | undefined): Rasteriser | undefined {
    if (size > LARGEST_SPECK) this.flush();
    if (!this.transform || ++this.marksInRow < this.crowdSize) return undefined;
    const raster = (this.raster ??= rasteriser(this.context.canvas.width, this.context.canvas.height));
    raster.fill = packColor(color);
    raster.edge = edge ? packColor(edge) : raster.fill;
    raster.edgeWidth = edge ? this.transform.a : 0;
    raster.opacity = this.alpha;
    return raster;
  }

  private flush(): void {
    const { raster, context, marksInRow } = this;
    this.marksInRow = 0;
    if (!raster) return;
    // A crowd that ended this soon did not pay for the rasteriser, so the next must prove itself for longer.
    if (marksInRow < this.crowdSize + 2 * CROWD) this.crowdSize *= 2;
    this.raster = undefined;
    context.save();
    context.resetTransform();
    context.globalAlpha = 1;
    raster.flush((image, top, rows) =>
      context.drawImage(image, 0, top, raster.width, rows, 0, top, raster.width, rows),
    );
    context.restore();
  }

  private useFill(color: string): void {
    if (color !== this.fillColor) this.context.fillStyle = this.fillColor = color;
  }

  private useStroke(color: string, width: number): void {
    if (color !== this.strokeColor) this.context.strokeStyle = this.strokeColor = color;
    this.context.lineWidth = width;
  }

  private useFont({ bold, size = TEXT_SIZE }: TextStyle): void {
    this.context.font = `${bold ? 600 : 400} ${size}px ${FONT_FAMILY}`;
  }
}
