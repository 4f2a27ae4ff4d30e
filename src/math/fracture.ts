// Parts a solid along straight cracks. It has no need of the set operations in regions.ts, which a page would have to carry.
import { boundsOfPoints } from './bounds';
import { type Ring, ringContains, ringMoments, segmentDistance, segmentsCross, signedArea } from './polygon';
import type { Random } from './random';
import { add, cross, distance, dot, lerp, normalize, rotate, scale, subtract, type Vec2 } from './vec2';

/** Of the solid's size: the width of a crack, which keeps its two faces from being taken for one. */
const KERF = 1e-5;
/** Of the solid's area: what a crack chips off that is smaller is dust. */
const DUST = 1e-4;
/** A fragment that is narrower than this share of its length, as seen from the blow, is next cracked across. */
const SLENDER = 0.4;
const TRIES = 6;

/** An outline that runs counter-clockwise, and then its holes, which run the other way. `source` is the caller's. */
export interface Part {
  source: number;
  rings: Vec2[][];
}

/** Parts that hold together. They may overlap. */
export type Fragment = Part[];

/** A line, and which of its stretches through the solid are cracked, by how far along it they start and end. */
export interface Crack {
  from: Vec2;
  direction: Vec2;
  opens?(enter: number, leave: number): boolean;
}

interface Corner {
  point: Vec2;
  next: Corner;
  isTraced?: boolean;
}

const pointsOf = (parts: readonly Part[]): Vec2[] => parts.flatMap(({ rings }) => rings[0]);
const areaOf = (parts: readonly Part[]): number =>
  parts.flatMap(({ rings }) => rings).reduce((sum, ring) => sum + signedArea(ring), 0);

export function sizeOf(parts: readonly Part[]): number {
  const { minX, minY, maxX, maxY } = boundsOfPoints(pointsOf(parts))!;
  return Math.max(maxX - minX, maxY - minY);
}

/** Zero within it. */
export function distanceToPart({ rings }: Part, point: Vec2): number {
  if (rings.filter((ring) => ringContains(ring, point)).length % 2 === 1) return 0;
  let least = Infinity;
  for (const ring of rings)
    ring.forEach((to, i) => (least = Math.min(least, segmentDistance(point, ring.at(i - 1)!, to))));
  return least;
}

/** Two parts of one source have a crack between them. */
function touch(one: Part, other: Part, gap: number): boolean {
  if (one.source === other.source) return false;
  const [a, b]: Ring[] = [one.rings[0], other.rings[0]];
  const [boxA, boxB] = [boundsOfPoints(a)!, boundsOfPoints(b)!];
  if (Math.max(boxA.minX - boxB.maxX, boxB.minX - boxA.maxX, boxA.minY - boxB.maxY, boxB.minY - boxA.maxY) > gap)
    return false;
  return (
    a.some((point) => distanceToPart(other, point) <= gap) ||
    b.some((point) => distanceToPart(one, point) <= gap) ||
    a.some((to, i) => b.some((end, j) => segmentsCross(a.at(i - 1)!, to, b.at(j - 1)!, end)))
  );
}

/** Each keeps the order of its parts. */
function fragmentsOf(parts: Part[], gap: number): Fragment[] {
  let found: Fragment[] = [];
  for (const part of parts) {
    const met = found.filter((fragment) => fragment.some((other) => touch(part, other, gap)));
    found = [...found.filter((fragment) => !met.includes(fragment)), [...met.flat(), part]];
  }
  return found.map((fragment) => fragment.sort((a, b) => a.source - b.source));
}

/** Each stretch that opens gets two faces, and the rings are then traced anew. No corner may lie within the crack. */
function crackPart(part: Part, { from, direction, opens }: Crack, half: number): Part[] {
  const heightOf = (point: Vec2): number => cross(direction, subtract(point, from));
  const corners: Corner[] = [];
  const crossings: { along: number; isEntry: boolean; corner: Corner; near: Vec2; far: Corner }[] = [];
  for (const ring of part.rings) {
    const own = ring.map((point) => ({ point }) as Corner);
    own.forEach((corner, i) => {
      const next = (corner.next = own[(i + 1) % own.length]);
      const [start, end] = [heightOf(corner.point), heightOf(next.point)];
      corners.push(corner);
      if (start > 0 === end > 0) return;
      const at = (height: number): Vec2 => lerp(corner.point, next.point, (start - height) / (start - end));
      const side = Math.sign(start) * half;
      const along = dot(direction, subtract(at(0), from));
      crossings.push({ along, isEntry: start > 0, corner, near: at(side), far: { point: at(-side), next } });
    });
  }
  crossings.sort((a, b) => a.along - b.along);
  let isCut = false;
  for (let i = 0; i < crossings.length; i += 2) {
    const [enter, leave] = [crossings[i], crossings[i + 1]];
    if (!enter.isEntry || leave.isEntry || opens?.(enter.along, leave.along) === false) continue;
    isCut = true;
    enter.corner.next = { point: enter.near, next: leave.far };
    leave.corner.next = { point: leave.near, next: enter.far };
  }
  if (!isCut) return [part];
  const rings: Vec2[][] = [];
  for (const first of corners) {
    const ring: Vec2[] = [];
    for (let corner = first; !corner.isTraced; corner = corner.next) {
      corner.isTraced = true;
      ring.push(corner.point);
    }
    if (ring.length > 2) rings.push(ring);
  }
  const holes = rings.filter((ring) => signedArea(ring) < 0);
  return rings
    .filter((ring) => signedArea(ring) > 0)
    .map((ring) => ({ ...part, rings: [ring, ...holes.filter((hole) => ringContains(ring, hole[0]))] }));
}

/** What a crack leaves of a solid. Parts that it misses stay the same objects. */
export function cracked(parts: Part[], crack: Crack): Fragment[] {
  const kerf = KERF * sizeOf(parts);
  const points = parts.flatMap(({ rings }) => rings.flat());
  const { direction } = crack;
  let { from } = crack;
  const isOnIt = (point: Vec2): boolean => Math.abs(cross(direction, subtract(point, from))) < kerf;
  while (points.some(isOnIt)) from = add(from, scale([-direction[1], direction[0]], 2.5 * kerf));
  const cut = parts.flatMap((part) => crackPart(part, { ...crack, from }, kerf / 2));
  if (cut.length === parts.length) return [parts];
  const dust = DUST * areaOf(parts);
  return fragmentsOf(
    cut.filter((part) => areaOf([part]) > dust),
    kerf / 4,
  );
}

function centerOf(parts: Fragment): Vec2 {
  const moments = parts.map(({ rings }) => ringMoments(rings[0]));
  const whole = moments.reduce((sum, { area }) => sum + area, 0);
  return moments.reduce<Vec2>((sum, { area, centroid }) => add(sum, scale(centroid, area / whole)), [0, 0]);
}

/** Out from the blow, or across a fragment that such cracks have left slender, as in a spider's web. */
function nextCrack(fragment: Fragment, blow: Vec2, random: Random): Crack {
  const points = pointsOf(fragment);
  const center = centerOf(fragment);
  const isAtBlow = distance(center, blow) < sizeOf(fragment) / 100;
  const out = isAtBlow ? rotate([1, 0], random.between(0, Math.PI)) : normalize(subtract(center, blow));
  const side: Vec2 = [-out[1], out[0]];
  const [long, wide] = [out, side].map((axis) => {
    const along = points.map((point) => dot(point, axis));
    return along.reduce((a, b) => Math.max(a, b)) - along.reduce((a, b) => Math.min(a, b));
  });
  if (wide < SLENDER * long) {
    const from = add(center, scale(out, long * random.between(-0.15, 0.1)));
    return { from, direction: rotate(side, random.between(-0.7, 0.7)) };
  }
  const from = add(center, scale(side, isAtBlow ? 0 : wide * random.between(-0.15, 0.15)));
  // Were they all to meet in one point, their tips would be too fine to collide.
  const origin = add(blow, scale(side, wide * random.between(-0.04, 0.04)));
  return { from, direction: isAtBlow ? out : normalize(subtract(from, origin)) };
}

/** So many fragments, which radiate from the blow and are smaller near it; fewer only if no crack gives the right number. */
export function shattered(parts: Part[], blow: Vec2, count: number, random: Random): Fragment[] {
  const near = sizeOf(parts) / 4;
  const rated = (fragment: Fragment): { fragment: Fragment; urge: number; tries: number } => ({
    fragment,
    urge: areaOf(fragment) / (near + distance(centerOf(fragment), blow)),
    tries: 0,
  });
  const all = [rated(parts)];
  while (all.length < count) {
    const next = all.reduce((most, other) => (other.urge > most.urge ? other : most));
    if (next.urge === 0) break;
    const halves = cracked(next.fragment, nextCrack(next.fragment, blow, random));
    const isTooMany = all.length - 1 + halves.length > count && (all.length > 1 || next.tries < TRIES);
    if (halves.length > 1 && !isTooMany) all.splice(all.indexOf(next), 1, ...halves.map(rated));
    else if (++next.tries > TRIES) next.urge = 0;
  }
  return all.map(({ fragment }) => fragment);
}
