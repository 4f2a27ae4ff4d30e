import { colord } from 'colord';
import { type Painter, paintTileAsPath, TEXT_SIZE, type TextStyle } from '../../draw/painter';
import { Bezier } from '../../math/bezier';
import { clamp } from '../../math/portable';
import { flattenSpans } from '../../math/span-geometry';
import { lerp, scale, subtract, type Vec2 } from '../../math/vec2';
import { packRgb } from '../../scene/color';
import { textColumns } from './cells';

/** Painters work in pixels of a normal screen. This many make one dot, which is half a character cell. */
export const PIXELS_PER_DOT = 6;
/** A thinner stroke is an outline if its path is filled, and hatching if that is many lines. Both would be only noise. */
const THIN_STROKE = 1.5;
const SMALLEST_TEXT = 6;
const SAMPLES_PER_ROW = 3;

export interface Label {
  text: string;
  column: number;
  row: number;
  color: number;
}

/** Paints a scene into a small grid of coloured dots. */
export class Raster implements Painter {
  opacity = 1;
  /** As 0xrrggbb, row by row. */
  readonly dots: Int32Array;
  labels: Label[] = [];
  /** The path, in dots. */
  private lines: Vec2[][] = [];
  private isFilled = false;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.dots = new Int32Array(width * height);
  }

  clear(color: string): void {
    this.dots.fill(packRgb(color));
    this.labels = [];
  }

  begin(): void {
    this.lines = [];
    this.isFilled = false;
  }

  moveTo(x: number, y: number): void {
    this.lines.push([]);
    this.lineTo(x, y);
  }

  lineTo(x: number, y: number): void {
    if (this.lines.length === 0) this.lines.push([]);
    if (Number.isFinite(x + y)) this.lines[this.lines.length - 1].push([x / PIXELS_PER_DOT, y / PIXELS_PER_DOT]);
  }

  curveTo(controlX: number, controlY: number, x: number, y: number): void {
    const [fromX, fromY] = this.pen() ?? [x, y];
    this.lineTo((fromX + 2 * controlX + x) / 4, (fromY + 2 * controlY + y) / 4);
    this.lineTo(x, y);
  }

  cubicTo(firstX: number, firstY: number, secondX: number, secondY: number, x: number, y: number): void {
    const [from, to]: Vec2[] = [this.pen() ?? [x, y], [x, y]];
    const cubic = new Bezier(from, subtract([firstX, firstY], from), subtract([secondX, secondY], to), to);
    for (const point of flattenSpans([cubic], PIXELS_PER_DOT / 4).slice(1)) this.lineTo(...point);
  }

  /** Where the path has come to, in pixels. */
  private pen(): Vec2 | undefined {
    const last = this.lines.at(-1)?.at(-1);
    return last && scale(last, PIXELS_PER_DOT);
  }

  arc(x: number, y: number, radius: number, from: number, to: number): void {
    const sides = Math.ceil(Math.abs(to - from) * clamp(Math.sqrt(radius) / 1.5, 1.5, 40)) || 1;
    for (let side = 0; side <= sides; side++) {
      const angle = from + ((to - from) * side) / sides;
      this.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
  }

  circle(x: number, y: number, radius: number): void {
    this.lines.push([]);
    this.arc(x, y, radius, 0, 2 * Math.PI);
  }

  close(): void {
    const line = this.lines.at(-1);
    if (line?.length) line.push(line[0]);
  }

  /** By scan lines, each dot taking the colour in proportion to how much of it is covered. */
  fill(color: string): void {
    const [rgb, alpha] = this.paintOf(color);
    this.isFilled = true;
    const heights = this.lines.flat().map(([, y]) => y);
    const top = Math.max(0, Math.floor(heights.reduce((a, b) => Math.min(a, b), Infinity)));
    const bottom = Math.min(
      this.height,
      heights.reduce((a, b) => Math.max(a, b), -Infinity),
    );
    const cover = new Float32Array(this.width);
    for (let row = top; row < bottom; row++) {
      cover.fill(0);
      for (let sample = 0; sample < SAMPLES_PER_ROW; sample++) this.scan(row + (sample + 0.5) / SAMPLES_PER_ROW, cover);
      cover.forEach((share, column) => share > 0 && this.blend(column, row, rgb, (alpha * share) / SAMPLES_PER_ROW));
    }
  }

  /** Always one dot wide. */
  stroke(color: string, width: number, dash?: readonly number[]): void {
    if (width < THIN_STROKE && (this.isFilled || this.lines.length > 1)) return;
    const [rgb, alpha] = this.paintOf(color);
    const touched = new Set<number>();
    for (const line of this.lines) {
      for (let index = 1; index < line.length; index++) {
        const [from, to] = [line[index - 1], line[index]];
        const steps = Math.ceil(Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1));
        for (let step = 0; step <= steps; step++) {
          const [column, row] = lerp(from, to, step / steps).map(Math.floor);
          if (this.holds(column, row) && !(dash && (column + row) % 3 === 0)) touched.add(row * this.width + column);
        }
      }
    }
    for (const at of touched)
      this.blend(at % this.width, Math.floor(at / this.width), rgb, alpha * Math.min(1, width / THIN_STROKE));
  }

  dot(x: number, y: number, radius: number, color: string): void {
    if (radius > PIXELS_PER_DOT) {
      this.begin();
      this.circle(x, y, radius);
      return this.fill(color);
    }
    const [rgb, alpha] = this.paintOf(color);
    const strength = Math.min(1, 0.5 + radius / PIXELS_PER_DOT);
    this.blend(Math.floor(x / PIXELS_PER_DOT), Math.floor(y / PIXELS_PER_DOT), rgb, alpha * strength);
  }

  tile(...[x, y, halfWidth, halfHeight, angle, color]: Parameters<Painter['tile']>): void {
    this.begin();
    paintTileAsPath(this, x, y, halfWidth, halfHeight, angle, color);
  }

  crowd(paint: () => void): void {
    paint();
  }

  text(text: string, x: number, y: number, style: TextStyle): void {
    if ((style.size ?? TEXT_SIZE) < SMALLEST_TEXT) return;
    const left = x - this.textWidth(text) * { left: 0, center: 0.5, right: 1 }[style.align ?? 'left'];
    const [column, row] = [Math.round(left / PIXELS_PER_DOT), Math.floor(y / PIXELS_PER_DOT / 2)];
    this.labels.push({ text, column, row, color: packRgb(style.color) });
  }

  textWidth(text: string): number {
    return textColumns(text) * PIXELS_PER_DOT;
  }

  image(): boolean {
    return false;
  }

  fillImage(): boolean {
    return false;
  }

  private paintOf(color: string): [rgb: number, alpha: number] {
    return [packRgb(color), this.opacity * colord(color).alpha()];
  }

  private holds(column: number, row: number): boolean {
    return column >= 0 && row >= 0 && column < this.width && row < this.height;
  }

  /** Adds what the path covers at one height, by the non-zero rule. */
  private scan(y: number, cover: Float32Array): void {
    const crossings: [x: number, winding: number][] = [];
    for (const ring of this.lines) {
      ring.forEach(([toX, toY], index) => {
        const [fromX, fromY] = ring[(index || ring.length) - 1];
        if (fromY <= y === toY <= y) return;
        crossings.push([
          clamp(fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY), 0, this.width),
          toY > fromY ? 1 : -1,
        ]);
      });
    }
    crossings.sort((a, b) => a[0] - b[0]);
    let winding = 0;
    crossings.forEach(([start, change], index) => {
      if ((winding += change) === 0) return;
      const [end] = crossings[index + 1];
      for (let column = Math.floor(start); column < end; column++) {
        cover[column] += Math.min(end, column + 1) - Math.max(start, column);
      }
    });
  }

  private blend(column: number, row: number, rgb: number, alpha: number): void {
    if (!this.holds(column, row)) return;
    const at = row * this.width + column;
    let mixed = 0;
    for (let shift = 0; shift < 24; shift += 8) {
      const under = (this.dots[at] >> shift) & 255;
      mixed |= Math.round(under + (((rgb >> shift) & 255) - under) * Math.min(1, alpha)) << shift;
    }
    this.dots[at] = mixed;
  }
}
