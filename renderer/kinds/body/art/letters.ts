// Text as bodies. Each letter is painted large and traced, so any script that the machine has a font for will do.
import { FONT_FAMILY } from '../../../../src/draw/painter';
import type { Region } from '../../../../src/math/regions';
import { silhouette } from '../../../../src/math/silhouette';
import { tidyPoint } from '../../../../src/math/tidy';
import { add, scale, type Vec2 } from '../../../../src/math/vec2';
import { message, PlumbError } from '../../../../src/scene/message';
import { centered } from '../../../../src/scene/operations/rework';
import { polygonShape } from '../../../../src/scene/operations/solids';
import { createObject, type Scene } from '../../../../src/scene/scene';
import { addBody } from '../sketching';
import { contoursOfPainting } from './tracing';

/** In pixels: the size at which letters are painted. */
const EM = 256;
const LETTER_FONT = `800 ${EM}px ${FONT_FAMILY}`;
/** These are in text sizes. The spacing keeps neighbours from starting inside each other. */
export const LINE_HEIGHT = 1.25;
export const SPACING = 0.04;
const TOLERANCE = 0.002;
const MOST_LETTERS = 200;
/** A letter with a great pile of accents is cut off at this. */
const LARGEST = 4;

/** Scripts such as Arabic join their letters, whose forms depend on their neighbours, so there a word is one body. */
const JOINED = /[\p{Script=Arabic}\p{Script=Syriac}\p{Script=Mongolian}\p{Script=Hebrew}]/u;

function lettersOf(line: string): string[] {
  const split = (text: string, granularity: 'word' | 'grapheme'): string[] =>
    Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), ({ segment }) => segment);
  return split(line, 'word').flatMap((word) => (JOINED.test(word) ? word : split(word, 'grapheme')));
}

/** In text sizes, from where the letter starts on the baseline. */
function traceLetter(letter: string, metrics: TextMetrics): Region[] {
  const [left, top] = [metrics.actualBoundingBoxLeft, metrics.actualBoundingBoxAscent].map(
    (reach) => Math.ceil(reach) + 2,
  );
  const [width, height] = [left + metrics.actualBoundingBoxRight, top + metrics.actualBoundingBoxDescent].map((side) =>
    Math.min(Math.ceil(side) + 2, LARGEST * EM * letter.length),
  );
  const rings = contoursOfPainting(width, Math.min(height, LARGEST * EM), (context) => {
    context.font = LETTER_FONT;
    context.fillText(letter, left, top);
  });
  const place = ([x, y]: Vec2): Vec2 => [
    ((x + 0.5) * width - left) / EM,
    (top - (0.5 - y) * Math.min(height, LARGEST * EM)) / EM,
  ];
  return silhouette(
    rings.map((ring) => ring.map(place)),
    TOLERANCE,
  );
}

/** Adds a body for each letter, and gives their ids. The last line's baseline starts at `start`. */
export function addLetters(draft: Scene, text: string, start: Vec2, size: number): string[] {
  const lines = text.trimEnd().split('\n').map(lettersOf);
  if (lines.flat().filter((letter) => letter.trim()).length > MOST_LETTERS || text.length > 10 * MOST_LETTERS)
    throw new PlumbError(message('That is more than the limit of 200 letters at a time.'));
  const ruler = new OffscreenCanvas(1, 1).getContext('2d')!;
  ruler.font = LETTER_FONT;
  const traced = new Map<string, Region[]>();
  return lines.flatMap((letters, row) => {
    let along = 0;
    return letters.flatMap((letter) => {
      const metrics = ruler.measureText(letter);
      const position = add(start, scale([along, (lines.length - 1 - row) * LINE_HEIGHT], size));
      along += metrics.width / EM + SPACING;
      if (!traced.has(letter)) traced.set(letter, letter.trim() ? traceLetter(letter, metrics) : []);
      const shapes = traced
        .get(letter)!
        .map((region) => polygonShape(region.map((ring) => ring.map((point) => tidyPoint(scale(point, size))))));
      if (shapes.length === 0) return [];
      const body = centered(createObject({ id: 'letter', kind: 'body', position, shapes }));
      return addBody(draft, { name: letter, position: body.position, shapes: body.shapes }, 'letter');
    });
  });
}
