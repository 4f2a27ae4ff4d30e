import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pack, unpack } from '../../../src/sim/timeline/packing';

// Runs of equal bytes give cells that are zero, or equal to others, and single bytes give odd lengths.
const repeated = (bytes) => bytes.flatMap((byte) => Array(byte === 255 ? 1 : 8).fill(byte));
const columns = fc.array(
  fc.array(fc.constantFrom(0, 0, 7, 7, 7, 7, 7, 255), { maxLength: 70, size: 'max' }).map(repeated),
);
const packed = (state, base?) =>
  pack(
    Uint8Array.from(state.flat()),
    state.map(({ length }) => ({ byteLength: length, rows: length % 7 })),
    base,
  );

test('columns of any lengths come back the same, whatever the base holds', () => {
  const property = fc.property(columns, columns, (state, other) => {
    expect([...unpack(packed(state, packed(other)))]).toEqual(state.flat());
    expect(packed(state, packed(state)).words).toHaveLength(0);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
