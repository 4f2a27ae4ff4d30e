// What the textbook's set-ups share.
import { Random } from '../../../src/math/random';
import { absolute, box } from '../run';

export const { PI, abs, acos, atan, cos, hypot, max, min, sin, sqrt, tan } = Math;

export const FIXED = { motion: 'static' };
export const SMOOTH = { friction: 0 };
export const ELASTIC = { friction: 0, restitution: 1 };

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).flat();
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const on = (object, point) => ({ object, point });

/** Seeded values for a set-up. `drawn` keeps them, so that a failure can say what they were. */
export function drawing(name, variation) {
  const random = new Random([...name].reduce((seed, letter) => (31 * seed + letter.charCodeAt(0)) % 1e9, variation));
  const drawn = [];
  const kept = (value) => (drawn.push(value), value);
  return {
    drawn,
    random,
    between: (least, greatest) => kept(random.between(least, greatest)),
    /** Every decade is as likely as any other. */
    scale: (least, greatest) => kept(least * (greatest / least) ** random.next()),
    whole: (least, greatest) => kept(Math.floor(random.between(least, greatest + 1))),
    /** Successive variations take the choices in turn. */
    inTurn: (...choices) => kept(choices[variation % choices.length]),
  };
}

export const atMost = (label, measured, most) => absolute(label, 0, max(0, measured), most);
export const holds = (label, isTrue) => absolute(label, 1, Number(isTrue), 0);

/** The largest size of a quantity among some objects. */
export const largest = (run, objects, quantity) => max(...objects.map(({ id }) => abs(run.read(`${id}.${quantity}`))));

/** Static friction, and a kinetic friction that is well below it. */
export function roughness(draw, least = 0.2, greatest = 0.8) {
  const staticFriction = draw.between(least, greatest);
  return { staticFriction, friction: staticFriction * draw.between(0.5, 0.9) };
}

/** A slope through the origin that falls to the right. `place` takes a distance down it and a height above it. */
export function slope(angle, surface) {
  const place = (along, above) => [along * cos(angle) + above * sin(angle), above * cos(angle) - along * sin(angle)];
  const lying = { angle: -angle, ...surface };
  return { ramp: box('ramp', place(0, -0.5), 200, 1, { ...FIXED, ...lying }), place, lying };
}

/** Advances y′ = rates(y, t) from the time `from` by the classical Runge-Kutta formula. */
export function integrate(rates, start, from, seconds, steps) {
  const h = seconds / steps;
  let y = start;
  for (let step = 0; step < steps; step++) {
    const stage = (slopes, share) =>
      rates(
        y.map((value, i) => value + share * h * slopes[i]),
        from + (step + share) * h,
      );
    const first = rates(y, from + step * h);
    const second = stage(first, 0.5);
    const third = stage(second, 0.5);
    const fourth = stage(third, 1);
    y = y.map((value, i) => value + (h * (first[i] + 2 * (second[i] + third[i]) + fourth[i])) / 6);
  }
  return y;
}
