import type { Box, Point } from '../support/figure';

// A diagram brings its own background, since a page's theme need not be the one that the reader's system reports.
const STYLE = `
  text { font: 13px system-ui, 'Segoe UI', Helvetica, Arial, sans-serif; fill: #545b68 }
  .title { font-size: 14px; font-weight: 600; fill: #1b1f27 }
  .heading { font-size: 16px; font-weight: 600; fill: #1b1f27 }
  .sheet { fill: #ffffff; stroke: #d0d4db }
  .plain { fill: #f2f3f5; stroke: #c3c7cf }
  .accent { fill: #e7efff; stroke: #7ea4f3 }
  .line { fill: none; stroke: #6b7280; stroke-width: 1.5 }
  .dashed { stroke-dasharray: 4 4 }
  marker path { fill: #6b7280 }
  @media (prefers-color-scheme: dark) {
    text { fill: #b4bac5 }
    .title, .heading { fill: #eceef1 }
    .sheet { fill: #16181d; stroke: #373a41 }
    .plain { fill: #2b2e33; stroke: #555a64 }
    .accent { fill: #22304a; stroke: #4a76c9 }
    .line { stroke: #9aa1ad }
    marker path { fill: #9aa1ad }
  }`;

export type Tone = 'plain' | 'accent';

export const top = ({ x, y, width }: Box): Point => [x + width / 2, y];
export const bottom = ({ x, y, width, height }: Box): Point => [x + width / 2, y + height];
export const left = ({ x, y, height }: Box): Point => [x, y + height / 2];
export const right = ({ x, y, width, height }: Box): Point => [x + width, y + height / 2];

export const label = ([x, y]: Point, text: string, kind = 'note', anchor = 'middle') =>
  `<text x="${x}" y="${y}" class="${kind}" text-anchor="${anchor}">${text}</text>`;

const LINE_HEIGHT = 17;

/** A box with a title and lines of explanation in its middle. */
export function card(box: Box, tone: Tone, ...lines: string[]): string[] {
  const { x, y, width, height } = box;
  const first = y + height / 2 + 4.5 - (LINE_HEIGHT * (lines.length - 1)) / 2;
  return [
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="7" class="${tone}"/>`,
    ...lines.map((line, row) => label([x + width / 2, first + row * LINE_HEIGHT], line, row === 0 ? 'title' : 'note')),
  ];
}

const join = (points: Point[]) => points.map((point) => point.map(Math.round)).join(' ');

export const arrow = (...points: Point[]) =>
  `<polyline points="${join(points)}" class="line" marker-end="url(#head)"/>`;
export const dashes = (...points: Point[]) => `<polyline points="${join(points)}" class="line dashed"/>`;

export const diagram = (title: string, width: number, height: number, elements: string[]) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<title>${title}</title>
<style>${STYLE}
</style>
<marker id="head" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="5" markerHeight="5" orient="auto"><path d="M0 0L8 4L0 8z"/></marker>
<rect x="0.5" y="0.5" width="${width - 1}" height="${height - 1}" rx="10" class="sheet"/>
${elements.join('\n')}
</svg>
`;
