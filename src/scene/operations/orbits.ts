import { pow } from '../../math/portable';
import { add, distance, length, normalize, scale, subtract, toWorld, type Vec2 } from '../../math/vec2';
import type { Body } from '../kinds/body';
import { bodyMass } from '../mass';
import { message, PlumbError } from '../message';
import { objectsOfKind, type Scene } from '../scene';

/** From this ratio of masses on, both bodies are set going round their common centre. */
const BINARY_RATIO = 0.1;

const massOf = (body: Body): number => bodyMass(body).mass;
const centerOf = (body: Body): Vec2 => toWorld(body, bodyMass(body).center);

/** Counter-clockwise. */
function across(arm: Vec2, speed: number): Vec2 {
  const [x, y] = normalize(arm);
  return [0 - y * speed, x * speed];
}

/** The greatest tidal pull M/r³ decides, and not the greatest pull: the Sun pulls the Moon harder than the Earth does. */
function primaryOf(body: Body, candidates: readonly Body[]): Body | undefined {
  const tide = (other: Body): number => massOf(other) / pow(distance(centerOf(other), centerOf(body)), 3);
  return candidates
    .filter((other) => other.id !== body.id && massOf(other) >= massOf(body) && Number.isFinite(tide(other)))
    .reduce<Body | undefined>((best, other) => (best && tide(best) >= tide(other) ? best : other), undefined);
}

/** v²/r = G·(M + m)·r/(r² + ε²)^1.5, v being relative to the primary. One that cannot move does not count m. */
function orbitBody(body: Body, primary: Body, { G, softening }: { G: number; softening: number }): void {
  const [m, M] = [massOf(body), massOf(primary)];
  const isFree = primary.motion === 'dynamic';
  const arm = subtract(centerOf(body), centerOf(primary));
  const r = length(arm);
  const relative = across(arm, r * Math.sqrt((G * (isFree ? M + m : M)) / pow(r * r + softening * softening, 1.5)));
  if (isFree && m >= BINARY_RATIO * M) {
    const common = scale(add(scale(primary.velocity, M), scale(body.velocity, m)), 1 / (M + m));
    primary.velocity = subtract(common, scale(relative, m / (M + m)));
  }
  body.velocity = add(primary.motion === 'static' ? [0, 0] : primary.velocity, relative);
}

/** v²/r equals the field's pull. False if no central field pulls it. */
function orbitField(body: Body, scene: Scene): boolean {
  const [field] = objectsOfKind(scene, 'field')
    .filter((each) => each.type === 'central')
    .filter(({ strength }) => strength > 0)
    .sort((a, b) => distance(a.position, body.position) - distance(b.position, body.position));
  if (!field) return false;
  const arm = subtract(centerOf(body), field.position);
  const r = length(arm);
  if (r === 0) return false;
  const pull = field.strength * { constant: 1, spring: r, 'inverse-square': 1 / (r * r) }[field.law];
  body.velocity = across(arm, Math.sqrt((r * pull) / (field.gives === 'force' ? massOf(body) : 1)));
  return true;
}

/** Gives each body the velocity of a circular orbit, the heaviest first, so that a moon also gets its planet's. */
export function setCircularOrbits(draft: Scene, ids: readonly string[]): void {
  const { attraction } = draft.world;
  const bodies = objectsOfKind(draft, 'body').filter(({ template }) => !template);
  const chosen = bodies.filter(({ id, motion }) => ids.includes(id) && motion === 'dynamic');
  let orbiting = 0;
  for (const body of chosen.sort((a, b) => massOf(b) - massOf(a))) {
    const primary = attraction && primaryOf(body, bodies);
    if (primary) orbitBody(body, primary, attraction);
    if (primary || orbitField(body, draft)) orbiting++;
  }
  if (orbiting > 0) return;
  throw new PlumbError(
    message('There is nothing to orbit. Turn on mutual gravity and add a heavier body, or add a central field.'),
  );
}
