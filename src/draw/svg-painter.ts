import { colord } from 'colord';
import { type Bounds, growBounds, uniteBounds } from '../math/bounds';
import {
  FONT_FAMILY,
  type ImageFill,
  type ImagePlacement,
  type Painter,
  paintTileAsPath,
  TEXT_SIZE,
  type TextStyle,
} from './painter';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
// oxlint-disable-next-line no-control-regex -- XML 1.0 has no way to write these.
const NOT_XML = /[\u0000-\u0008\u000b\u000c\u000e-\u001f\ufffe\uffff\p{Surrogate}]/gu;
const EMBEDDED_IMAGE = /^data:image\/(png|jpeg|gif|webp|bmp|svg\+xml);base64,[\w+/=]+$/;
const ANCHORS = { left: 'start', center: 'middle', right: 'end' };

/** Makes any text safe between tags or in a quoted attribute, in XML and HTML alike. */
export function escapeMarkup(text: string): string {
  return text.replace(NOT_XML, ' ').replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

const short = (value: number): number => Math.round(value * 100) / 100;
const numbers = (...values: number[]): string => values.map(short).join(' ');

/** With no font at hand, a little more than a sans-serif usually takes, in ems. */
function characterWidth(character: string): number {
  if (character >= '\u2e80') return 1;
  if (" .,:;'!|()iljtfrI".includes(character)) return 0.33;
  return /[mwMW]/.test(character) ? 0.88 : /[A-Z]/.test(character) ? 0.68 : 0.59;
}

interface Element {
  markup: string;
  /** In pixels. It paints nothing beyond these. */
  bounds: Bounds;
  /** The number of the image that it shows. */
  image?: number;
}

const NOWHERE: Bounds = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };

function around(x: number, y: number, across: number, up = across): Bounds {
  return { minX: x - across, minY: y - up, maxX: x + across, maxY: y + up };
}

export class SvgPainter implements Painter {
  opacity = 1;
  private path = '';
  private reach = NOWHERE;
  private readonly elements: Element[] = [];
  /** Each image is written once, however often it is shown. */
  private readonly images = new Map<string, number>();

  begin(): void {
    this.path = '';
    this.reach = NOWHERE;
  }

  moveTo(x: number, y: number): void {
    this.extend(x, y);
    this.path += `M${numbers(x, y)}`;
  }

  lineTo(x: number, y: number): void {
    this.extend(x, y);
    this.path += `${this.path ? 'L' : 'M'}${numbers(x, y)}`;
  }

  curveTo(controlX: number, controlY: number, x: number, y: number): void {
    this.extend(controlX, controlY);
    this.extend(x, y);
    this.path += `Q${numbers(controlX, controlY, x, y)}`;
  }

  cubicTo(firstX: number, firstY: number, secondX: number, secondY: number, x: number, y: number): void {
    this.extend(firstX, firstY);
    this.extend(secondX, secondY);
    this.extend(x, y);
    this.path += `C${numbers(firstX, firstY, secondX, secondY, x, y)}`;
  }

  arc(x: number, y: number, radius: number, from: number, to: number): void {
    const span = Math.sign(to - from) * Math.min(Math.abs(to - from), 2 * Math.PI);
    // In quarters at most: an SVG arc is given by its ends, and near a half turn rounding them moves its centre far.
    const pieces = Math.ceil(Math.abs(span) / (Math.PI / 2));
    this.extend(x, y, radius);
    this.lineTo(x + radius * Math.cos(from), y + radius * Math.sin(from));
    for (let piece = 1; piece <= pieces; piece++) {
      const angle = from + (span * piece) / pieces;
      this.path += `A${numbers(radius, radius, 0, 0, span > 0 ? 1 : 0, x + radius * Math.cos(angle), y + radius * Math.sin(angle))}`;
    }
  }

  circle(x: number, y: number, radius: number): void {
    const before = this.path;
    this.path = '';
    this.arc(x, y, radius, 0, 2 * Math.PI);
    this.path = `${before}${this.path}Z`;
  }

  close(): void {
    if (this.path) this.path += 'Z';
  }

  fill(color: string): void {
    if (this.path)
      this.elements.push({ markup: `<path d="${this.path}"${this.paint('fill', color)}/>`, bounds: this.reach });
  }

  stroke(color: string, width: number, dash?: readonly number[]): void {
    if (!this.path) return;
    const dashes = dash ? ` stroke-dasharray="${numbers(...dash)}"` : '';
    const markup = `<path d="${this.path}"${this.paint('stroke', color)} stroke-width="${short(width)}"${dashes}/>`;
    this.elements.push({ markup, bounds: growBounds(this.reach, width / 2) });
  }

  dot(x: number, y: number, radius: number, color: string, edge?: string): void {
    const paints = this.paint('fill', color) + (edge ? this.paint('stroke', edge) : '');
    const markup = `<circle cx="${short(x)}" cy="${short(y)}" r="${short(radius)}"${paints}/>`;
    this.elements.push({ markup, bounds: around(x, y, radius + 1) });
  }

  tile(...tile: Parameters<Painter['tile']>): void {
    this.begin();
    paintTileAsPath(this, ...tile);
  }

  crowd(paint: () => void): void {
    paint();
  }

  text(
    text: string,
    x: number,
    y: number,
    { color, size = TEXT_SIZE, bold, align = 'left', halo, angle }: TextStyle,
  ): void {
    // Office programs ignore `dominant-baseline` and `paint-order`, so the baseline is worked out and the halo is a copy.
    const place = `x="${short(x)}" y="${short(y + 0.35 * size)}" text-anchor="${ANCHORS[align]}"`;
    const turn = angle ? ` transform="rotate(${numbers((angle * 180) / Math.PI, x, y)})"` : '';
    const start = `<text ${place}${turn} font-size="${short(size)}"${bold ? ' font-weight="600"' : ''}`;
    const end = `>${escapeMarkup(text)}</text>`;
    const half = this.textWidth(text, { color, size, bold }) / 2;
    const bounds = around(
      x + { left: half, center: 0, right: -half }[align],
      y,
      half + size,
      angle ? half + size : size,
    );
    const under = halo ? `${start}${this.paint('stroke', halo)} stroke-width="3" aria-hidden="true"${end}\n` : '';
    this.elements.push({ markup: `${under}${start}${this.paint('fill', color)}${end}`, bounds });
  }

  textWidth(text: string, { size = TEXT_SIZE, bold }: TextStyle): number {
    return Array.from(text, characterWidth).reduce((sum, width) => sum + width, 0) * size * (bold ? 1.06 : 1);
  }

  image(source: string, { x, y, width, height, angle = 0, flip, crop = [0, 0, 1, 1], crisp }: ImagePlacement): boolean {
    if (!this.images.has(source)) {
      if (!EMBEDDED_IMAGE.test(source)) return false;
      this.images.set(source, this.images.size);
    }
    const transform = `translate(${numbers(x, y)}) rotate(${short((angle * 180) / Math.PI)})${flip ? ' scale(-1 1)' : ''}`;
    const box = `x="${short(-width / 2)}" y="${short(-height / 2)}" width="${short(width)}" height="${short(height)}"`;
    const view = `viewBox="${crop.map((fraction) => fraction * 1000).join(' ')}" preserveAspectRatio="none"`;
    const look = `opacity="${short(this.opacity)}"${crisp ? ' style="image-rendering:pixelated"' : ''}`;
    const image = this.images.get(source);
    const markup = `<g transform="${transform}" ${look}><svg ${box} ${view}><use xlink:href="#image${image}"/></svg></g>`;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map(Math.abs);
    const bounds = around(x, y, (width * cos + height * sin) / 2, (width * sin + height * cos) / 2);
    this.elements.push({ markup, bounds, image });
    return true;
  }

  fillImage(source: string, placement: ImageFill): boolean {
    const { x, y, width, height, angle = 0, flip, tiled } = placement;
    const corner = { x: width / 2, y: height / 2, angle: 0, flip: false };
    if (!this.image(source, tiled ? { ...placement, ...corner } : placement)) return false;
    const { markup: picture, image } = this.elements.pop()!;
    if (!this.path) return true;
    const id = `fill${this.elements.length}`;
    const place = `translate(${numbers(x, y)}) rotate(${short((angle * 180) / Math.PI)}) scale(${flip ? -1 : 1} 1)`;
    // An error in the tile's size adds up from tile to tile, so the rounding that its picture has had is undone here.
    const exact = `scale(${[width, height].map((side) => (side / (short(side) || side)).toFixed(7)).join(' ')})`;
    const tile = `x="${short(-width / 2)}" y="${short(-height / 2)}" width="${short(width)}" height="${short(height)}"`;
    const blend = placement.tinted ? ' style="mix-blend-mode:multiply"' : '';
    const markup = tiled
      ? `<pattern id="${id}" patternUnits="userSpaceOnUse" ${tile} patternTransform="${place} ${exact}">${picture}</pattern><path d="${this.path}" fill="url(#${id})"${blend}/>`
      : `<clipPath id="${id}"><path d="${this.path}"/></clipPath><g clip-path="url(#${id})"${blend}>${picture}</g>`;
    this.elements.push({ markup, bounds: this.reach, image });
    return true;
  }

  /** The whole document, of this size in pixels. What lies outside it is left out, or its source would give it away. */
  finish(width: number, height: number, title: string): string {
    const namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
    const size = `width="${short(width)}" height="${short(height)}" viewBox="${numbers(0, 0, width, height)}"`;
    const defaults = `fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="${FONT_FAMILY}"`;
    const isOutside = ({ minX, minY, maxX, maxY }: Bounds): boolean =>
      maxX < 0 || maxY < 0 || minX > width || minY > height;
    const seen = this.elements.filter(({ bounds }) => !isOutside(bounds));
    const used = new Set(seen.map(({ image }) => image));
    const images = [...this.images]
      .filter(([, index]) => used.has(index))
      .map(
        ([source, index]) =>
          `<defs><image id="image${index}" width="1000" height="1000" preserveAspectRatio="none" xlink:href="${source}"/></defs>`,
      );
    const head = [`<svg ${namespaces} ${size} ${defaults}>`, `<title>${escapeMarkup(title)}</title>`];
    return [...head, ...images, ...seen.map(({ markup }) => markup), '</svg>', ''].join('\n');
  }

  private extend(x: number, y: number, radius = 0): void {
    this.reach = uniteBounds(this.reach, around(x, y, radius))!;
  }

  /** Many programs do not read `#rrggbbaa`, so the alpha is written apart. */
  private paint(property: 'fill' | 'stroke', color: string): string {
    const paint = colord(color);
    const alpha = this.opacity * paint.alpha();
    return ` ${property}="${paint.alpha(1).toHex()}"${alpha < 1 ? ` ${property}-opacity="${short(alpha)}"` : ''}`;
  }
}
