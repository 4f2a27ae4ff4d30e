// A scene for each number field of each kind, made from the schemas, in which that field has something to act on.
import { kindType, worldType } from '../../src/scene/describe';
import { KIND_NAMES } from '../../src/scene/kinds';
import { ball, box, floor } from './systems/support';

const PICTURE = 'data:image/png;base64,iVBORw0KGgoAAAA=';

/** What the subject may name, and what it may act on. */
const surroundings = () => [
  floor(),
  ball('bob', [1, 2], 0.2, { velocity: [1, -1], angularVelocity: 2 }),
  box('crate', [3, 0.25], 0.5, 0.5, { velocity: [3, 0] }),
  ball('wheel', [-3, 5], 0.2, { angularVelocity: -1 }),
  {
    id: 'track',
    kind: 'path',
    points: [
      [0, 4],
      [5, 4],
    ],
  },
  { id: 'sheet', kind: 'image', columns: 4, rows: 4, data: PICTURE },
  { id: 'score', kind: 'variable' },
];
const NAMED = { body: 'bob', path: 'track', image: 'sheet', variable: 'score' };
const ends = { a: { point: [0, 3] }, b: { object: 'bob' } };

/** What the subject starts with, by its kind and then by each field or variant on the way to the number. */
const STARTS = {
  body: { position: [-1, 0.2], velocity: [2, 0.5], angularVelocity: 1, shapes: [{ type: 'circle', radius: 0.2 }] },
  'body drive': { motion: 'kinematic' },
  'body drive glide': { drive: { type: 'glide', toward: 'target', target: [4, 4] } },
  'body shatter speed': { position: [-1, 0.6], velocity: [0, -2] },
  'body shatter pieces': { position: [-1, 1.2], velocity: [0, -6] },
  'body shatter life': { position: [-1, 0.6], velocity: [0, -6] },
  'body follow': { motion: 'kinematic' },
  'body speedLimit min': { velocity: [0.01, 0], position: [-1, 3], gravityScale: 0 },
  'body drive circle arc': { drive: { type: 'circle', angularSpeed: 30 } },
  'body control': { velocity: [0, 0], angularVelocity: 0 },
  'body label': { label: { text: 'A' } },
  'body sprite': { sprite: { image: 'sheet', interval: 0.02 } },
  spring: { ...ends, stiffness: 5 },
  joint: ends,
  'joint hinge': { a: { point: [1, 2.5] }, b: { object: 'bob', point: [0, 0.5] } },
  'joint slider': { a: { point: [1, 2] } },
  'joint wheel': { a: { point: [1, 2] } },
  'joint pulley': {
    a: { object: 'wheel' },
    over: [
      [-3, 7],
      [1, 7],
    ],
  },
  'joint gear': { a: { object: 'wheel' } },
  'joint rail': { a: { object: 'track' } },
  rope: { ...ends, segments: 4 },
  'rope tension': { tension: 2, stiffness: 20 },
  cloth: {
    position: [5, 3],
    width: 1,
    height: 1,
    columns: 3,
    rows: 3,
    pins: [
      [0, 0],
      [2, 0],
    ],
  },
  softBody: { position: [-1, 0.21], velocity: [2, -0.5], shapes: [{ type: 'circle', radius: 0.2 }] },
  'softBody pressure': { filling: 'gas' },
  'softBody skinStiffness': { filling: 'gas' },
  pair: { a: 'floor', b: 'crate' },
  'pair staticFriction': { friction: 0.05 },
  emitter: { position: [0, 3], velocity: [1, 1], rate: 200, lifetime: 0.2 },
  'emitter burst': { burst: { every: 0.1 } },
  'emitter inherit': { rides: 'bob' },
  field: { position: [1.5, 3] },
  'field drag position': { position: [1, 2], region: { type: 'circle', radius: 0.5 } },
  'field buoyancy position': { region: { type: 'box', width: 2, height: 4 } },
  'field region': { position: [1, 2] },
  rule: { when: { type: 'timer', seconds: 0.05 }, do: [{ type: 'add', variable: 'score' }] },
  'rule cooldown': { cooldown: 0.5 },
  'rule do message': {
    do: [{ type: 'message', seconds: 0.15 }],
    when: { type: 'timer', seconds: 0.12 },
    cooldown: 0.2,
  },
  path: {
    points: [
      [0, 0],
      [1, 1],
    ],
  },
  comparison: { runs: [{}], quantity: 'bob.x' },
  ruler: ends,
  protractor: { ...ends, vertex: { point: [0, 0] } },
  'world camera bounds': { camera: { follow: 'bob', height: 1, bounds: { center: [4, 4], width: 3, height: 3 } } },
  'world background layers': { background: { layers: [{ image: 'sheet', center: [1, 3] }] } },
  'world background': { background: { image: 'sheet' } },
};

/** What the world needs for the subject's number to matter. */
const WORLDS = { 'emitter mass': { air: { linear: 1 } }, 'world air wind': { air: { linear: 1 } } };

/** The least that is valid. */
function plain(type, field, start?) {
  if (type.type === 'variants')
    return plain(type.variants.get(start?.type) ?? [...type.variants.values()][0], field, start);
  if (type.type === 'block') {
    const needed = type.fields.filter((inner) => !inner.optional || start?.[inner.key] !== undefined);
    return Object.fromEntries(
      needed.map((inner) => [inner.key, plain(inner.value, inner, start?.[inner.key] ?? inner.makeDefault?.())]),
    );
  }
  if (type.type === 'list' && start) return start.map((item) => plain(type.item, field, item));
  if (start !== undefined) return start;
  if (type.type === 'number') return type.integer ? (type.min ?? 0) + 1 : 0.4;
  if (type.type === 'tuple') return type.items.map((item) => plain(item, field));
  if (type.type === 'list')
    return Array.from({ length: type.min ?? 0 }, (_, place) =>
      type.item.type === 'tuple' ? [place % 2, place >> 1] : plain(type.item, field),
    );
  if (type.type === 'either') return plain(type.options[0], field);
  if (type.type === 'choice') return type.options[0];
  return field.reference ? (NAMED[field.reference.kinds[0]] ?? 'bob') : '';
}

/** The way to each number: `names` has the fields and variants, and `steps` has each key with the type that it leads to. */
function* numbersIn(type, field, names, steps) {
  const into = (key, inner, of, more = []) =>
    numbersIn(inner, of, [...names, ...more], [...steps, { key, type: inner, field: of }]);
  if (type.type === 'number') yield { names, steps, type };
  if (type.type === 'block') for (const inner of type.fields) yield* into(inner.key, inner.value, inner, [inner.key]);
  if (type.type === 'tuple') for (const [index, item] of type.items.entries()) yield* into(index, item, field);
  if (type.type === 'list') yield* into(0, type.item, field);
  const alternatives = type.type === 'either' ? type.options.map((option) => [null, option]) : (type.variants ?? []);
  for (const [name, option] of alternatives)
    yield* numbersIn(option, field, name ? [...names, name] : names, steps.with(-1, { ...steps.at(-1), type: option }));
}

const SHAPES_OF = { number: 'number', tuple: 'object', list: 'object', block: 'object' };

/** `start` with whatever is missing on the way to the number. */
function holding([{ type, field }, ...rest], start) {
  const tag = type.fields?.find(({ key }) => key === 'type')?.value.options[0];
  const fits = typeof start === SHAPES_OF[type.type] && (start.type ?? tag) === tag;
  const value = structuredClone(plain(type, field, fits ? start : undefined));
  if (rest.length > 0) value[rest[0].key] = holding(rest, value[rest[0].key]);
  return value;
}

const gathered = (table, names) =>
  Object.assign({}, ...names.map((_, last) => table[names.slice(0, last + 1).join(' ')]));

export const numberFields = ['world', ...KIND_NAMES].flatMap((kind) => {
  const root = kind === 'world' ? worldType : kindType(kind);
  return Array.from(numbersIn(root, {}, [kind], [{ type: root, field: {} }]), ({ names, steps, type }) => {
    const path = steps.slice(1).map(({ key }) => key);
    const world = gathered(WORLDS, names);
    const start = { ...gathered(STARTS, names), ...(kind === 'world' ? world : { id: 'subject' }) };
    return {
      title: `${names.join(' ')} (${path.join('.')})`,
      id: kind === 'world' ? 'world' : 'subject',
      path,
      type,
      /** The objects and the world, afresh. */
      build() {
        const subject = holding(steps, start);
        return kind === 'world' ? [subject, surroundings(), subject] : [subject, [...surroundings(), subject], world];
      },
    };
  });
});
