import { expect, it } from 'vitest';
import { createScene } from '../../src/scene/scene';
import { wantedInputsOf } from '../../src/scene/wanted-inputs';

const body = (fields) => ({ kind: 'body', ...fields });
const rule = (when, fields = {}) => ({ kind: 'rule', when, ...fields });
const [LEFT, RIGHT, UP, DOWN] = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

it.each([
  ['a plain body', body({}), {}],
  ['a walker', body({ control: { type: 'four-way' } }), { codes: [LEFT, RIGHT, UP, DOWN] }],
  [
    'a jumper',
    body({ control: { type: 'platformer', jump: 'Space' } }),
    { codes: [LEFT, RIGHT, 'Space', 'ArrowDown'] },
  ],
  ['a rocket', body({ control: { type: 'thrust', back: 'KeyS' } }), { codes: [LEFT, RIGHT, UP, 'KeyS'] }],
  ['a paddle', body({ control: { type: 'pointer' } }), { pointer: true }],
  ['a glide to a click', body({ drive: { type: 'glide', toward: 'click' } }), { clicks: true }],
  ['a motor', { kind: 'joint', type: 'hinge', a: {}, b: {}, motor: { keys: {} } }, { codes: [RIGHT, LEFT] }],
  ['a key that wins', rule({ type: 'key', key: 'KeyW' }, { do: [{ type: 'win' }] }), { codes: ['KeyW', 'Enter'] }],
  ['a disabled rule', rule({ type: 'click' }, { enabled: false }), {}],
  ['a typing game', rule({ type: 'typing', text: 'go' }), { characters: true }],
  ['a formula', { kind: 'variable', formulas: { value: 'pointer.x' } }, { pointer: true }],
])('%s declares its inputs', (_, object, expected) => {
  const { codes, ...rest } = wantedInputsOf(createScene([{ id: 'it1', ...object }]));
  expect({ codes: [...codes], ...rest }).toEqual({
    codes: [],
    characters: false,
    pointer: false,
    clicks: false,
    ...expected,
  });
});
