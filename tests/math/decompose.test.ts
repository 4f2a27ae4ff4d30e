import { expect, test } from 'vitest';
import { collisionHulls, convexPieces } from '../../src/math/decompose';
import { withoutJitter } from '../../src/math/jitter';
import { selfCrosses, signedArea, turn } from '../../src/math/polygon';
import { Random } from '../../src/math/random';
import { lineDistance } from '../../src/math/regions';

function star(random, corners, least, greatest) {
  return Array.from({ length: corners }, (_, i) => {
    const radius = random.between(least, greatest);
    return [radius * Math.cos((2 * Math.PI * i) / corners), radius * Math.sin((2 * Math.PI * i) / corners)];
  });
}

test('convex pieces cover a concave polygon with a hole, in either winding', () => {
  const random = new Random(1);
  for (let trial = 0; trial < 100; trial++) {
    const outline = star(random, 8 + (trial % 30), 2, 5);
    const hole = star(random, 5, 0.5, 1);
    const pieces = convexPieces(trial % 2 ? outline : outline.toReversed(), [hole], 8);
    const area = pieces.reduce((sum, piece) => sum + signedArea(piece), 0);
    expect(area).toBeCloseTo(signedArea(outline) - signedArea(hole), 9);
    for (const piece of pieces) {
      expect(piece.length).toBeLessThanOrEqual(8);
      expect(piece.every((point, i) => turn(piece.at(i - 2), piece.at(i - 1), point) > 0)).toBe(true);
    }
  }
});

/** A smooth outline with hollows and bulges. */
function blob(random, corners) {
  const [lobes, depth] = [Math.round(random.between(2, 7)), random.between(0, 0.4)];
  return star(random, corners, 1, 1).map((point, i) =>
    point.map((value) => value * 3 * (1 + depth * Math.sin((2 * Math.PI * lobes * i) / corners))),
  );
}

test('hulls for collision are convex and cover the polygon, and each convex corner is in one that is not blunt', () => {
  const random = new Random(2);
  for (let trial = 0; trial < 60; trial++) {
    const outline = trial % 3 ? blob(random, 20 + 5 * trial) : star(random, 8 + trial, 2, 5);
    const hole = star(random, 40, 1, 1);
    const hulls = collisionHulls(trial % 2 ? outline : outline.toReversed(), [hole], 0);
    const area = hulls.reduce((sum, { points }) => sum + signedArea(points), 0);
    expect(area).toBeCloseTo(signedArea(outline) - signedArea(hole), 9);
    for (const { points } of hulls)
      expect(points.every((point, i) => turn(points.at(i - 2), points.at(i - 1), point) > 0)).toBe(true);
    const sharp = new Set(hulls.flatMap(({ points, isBlunt }) => (isBlunt ? [] : points)));
    const corners = outline.filter(
      (point, i) => turn(outline.at(i - 1), point, outline[(i + 1) % outline.length]) > 1e-6,
    );
    expect(corners.filter((corner) => !sharp.has(corner))).toEqual([]);
    expect(hulls.some(({ isBlunt }) => isBlunt)).toBe(true);
  }
});

test('the jitter of a traced outline is smoothed away, but not a fine curve or real teeth', () => {
  const random = new Random(3);
  const traced = star(random, 400, 0.998, 1.002);
  const [smoothed] = withoutJitter([traced]);
  expect(smoothed.length).toBeLessThan(100);
  for (const point of traced) expect(lineDistance([...smoothed, smoothed[0]], point)).toBeLessThan(0.005);
  const fine = blob(random, 400);
  const teeth = star(random, 400, 1, 1).map((point, i) => point.map((value) => value * (1 + 0.01 * (i % 2))));
  expect([fine, teeth].map((ring) => withoutJitter([ring])[0])).toEqual([fine, teeth]);
});

test('a convex polygon stays in one piece', () => {
  expect(convexPieces(star(new Random(1), 12, 1, 1)).map((piece) => piece.length)).toEqual([12]);
});

test('a bow tie crosses itself and a star does not', () => {
  const [a, b, c, d] = star(new Random(1), 4, 1, 1);
  expect(selfCrosses([a, c, b, d])).toBe(true);
  expect(selfCrosses(star(new Random(2), 40, 1, 5))).toBe(false);
});
