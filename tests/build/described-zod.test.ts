import { afterAll, expect, test, vi } from 'vitest';

// Test files share their modules.
afterAll(() => {
  vi.doUnmock('zod');
  vi.resetModules();
});

/** With each default made, and every other function as its text. */
async function descriptions() {
  vi.resetModules();
  const { kindType, worldType } = await import('../../src/scene/describe');
  const { KIND_NAMES } = await import('../../src/scene/kinds');
  const plain = (key, value) => {
    if (key === 'makeDefault') return value();
    if (value instanceof Map) return [...value];
    return typeof value === 'function' || value instanceof RegExp ? String(value) : value;
  };
  return JSON.stringify([worldType, ...KIND_NAMES.map(kindType)], plain, 1);
}

test('the stand-in for zod describes the world and every kind as zod does', async () => {
  const byZod = await descriptions();
  const standIn = vi.fn(() => import('../../build/player/described-zod'));
  vi.doMock('zod', standIn);
  expect(await descriptions()).toBe(byZod);
  expect(standIn).toHaveBeenCalled();
});
