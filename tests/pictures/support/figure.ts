// Lays screenshots out with their marks and captions, in Chromium, and writes the result to docs/images.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { projectRoot } from '../../../build/setup/commands.js';
import { inChromium } from '../../e2e/support/browser';
import { indexedPng } from './png';

export type Point = [x: number, y: number];

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Shot {
  png: Buffer;
  /** The part of the page that it shows. */
  box: Box;
  /** SVG elements to draw over it, in the page's coordinates. */
  marks?: string[];
  /** Room round it for marks, in pixels. */
  margin?: [x: number, y: number];
  /** Of its corners, in pixels. */
  radius?: number;
  /** HTML, shown underneath. */
  caption?: string;
}

/** Device pixels to each CSS pixel, so that text is sharp on a dense screen. */
export const DENSITY = 2;

/** A colour that the editor does not use, so that no mark is taken for a part of it. */
const INK = '#d6246e';

export const imageFile = (name: string) => path.join(projectRoot, 'docs', 'images', name);

const font = readFileSync(
  path.join(projectRoot, 'node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2'),
  'base64',
);

const STYLE = `
  @font-face { font-family: Inter; font-weight: 100 900; src: url(data:font/woff2;base64,${font}); }
  body { margin: 0; font: 14px/20px Inter; color: #1b1f27; }
  main { display: flex; gap: 12px; width: max-content; background: white; }
  main:has(figcaption) { padding: 12px; }
  figure { margin: 0; width: min-content; }
  svg { display: block; }
  figcaption { padding: 8px 2px 0; }
  kbd { font: 600 12px Inter; padding: 0 5px; border: 1px solid #c3c7cf; border-radius: 4px; background: #f2f3f5; }
`;

/** The way that the pointer went: a ring where it was pressed, and an arrow where it is. */
export function pointerPath(points: Point[]): string {
  const [[startX, startY], [x, y]] = [points[0], points.at(-1)!];
  return `
    <g fill="none" stroke="${INK}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
      <polyline points="${points.join(' ')}" stroke-dasharray="0.1 6"/>
      <circle cx="${startX}" cy="${startY}" r="${points.length > 1 ? 10 : 15}" stroke-width="2"/>
    </g>
    <path d="M${x} ${y}v17l4.2-3.8 2.9 6.6 2.9-1.3-2.9-6.4h5.6z" fill="#1b1f27" stroke="white" stroke-width="1.3"/>`;
}

/** Outlines a box, and names it at the end of a line that leaves the shot by its top or its bottom. */
export function callout(text: string, target: Box, shot: Box, side: 'top' | 'bottom', along: number): string {
  // A panel is outlined on the inside, clear of its neighbours, and a bare row of controls on the outside.
  const inset = target.height < 40 && target.width < shot.width ? -3 : 2;
  const box = {
    x: target.x + inset,
    y: target.y + inset,
    width: target.width - 2 * inset,
    height: target.height - 2 * inset,
  };
  const x = box.x + along * box.width;
  const [from, to, baseline] =
    side === 'top'
      ? [box.y, shot.y - 14, shot.y - 21]
      : [box.y + box.height, shot.y + shot.height + 14, shot.y + shot.height + 34];
  return `
    <g fill="none" stroke="${INK}" stroke-width="2">
      <rect x="${box.x}" y="${box.y}" width="${box.width}" height="${box.height}" rx="6"/>
      <path d="M${x} ${from}V${to}"/>
    </g>
    <text x="${x}" y="${baseline}" text-anchor="middle" font-size="19" font-weight="600" fill="${INK}">${text}</text>`;
}

function figure({ png, box, marks = [], margin: [across, down] = [1, 1], radius = 0, caption }: Shot): string {
  const { x, y, width, height } = box;
  const size = [width + 2 * across, height + 2 * down];
  return `
    <figure>
      <svg width="${size[0]}" height="${size[1]}" viewBox="${x - across} ${y - down} ${size.join(' ')}">
        <image x="${x}" y="${y}" width="${width}" height="${height}" style="clip-path: inset(0 round ${radius}px)"
          href="data:image/png;base64,${png.toString('base64')}"/>
        <rect x="${x - 0.5}" y="${y - 0.5}" width="${width + 1}" height="${height + 1}" rx="${radius}"
          fill="none" stroke="#d0d4db"/>
        ${marks.join('')}
      </svg>
      ${caption ? `<figcaption>${caption}</figcaption>` : ''}
    </figure>`;
}

/** Runs in the page. The bytes go both ways in base 64. */
async function decode(png: string) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
  context.drawImage(image, 0, 0);
  const rows = Array.from({ length: image.height }, (_, y) => context.getImageData(0, y, image.width, 1).data);
  return { rgba: btoa(rows.map((row) => String.fromCharCode.apply(null, row)).join('')), width: image.width };
}

/** Writes docs/images/NAME.png, with the shots side by side. */
export async function writeFigure(name: string, ...shots: Shot[]): Promise<void> {
  await inChromium({ deviceScaleFactor: DENSITY, viewport: { width: 1600, height: 1000 } }, async (page) => {
    await page.setContent(`<style>${STYLE}</style><main>${shots.map(figure).join('')}</main>`);
    await page.evaluate(() => document.fonts.load('14px Inter'));
    const screenshot = await page.locator('main').screenshot();
    const { rgba, width } = await page.evaluate(decode, screenshot.toString('base64'));
    writeFileSync(imageFile(`${name}.png`), indexedPng(Buffer.from(rgba, 'base64'), width));
  });
}
