import type { State } from './state';

/** Two 32-bit FNV-1a hashes, with different primes, of the bits of every body's position and velocity. */
export function stateHash({ bodies }: State): string {
  let first = 0x811c9dc5;
  let second = 0x811c9dc5;
  for (const column of [bodies.x, bodies.y, bodies.angle, bodies.vx, bodies.vy, bodies.omega]) {
    for (const byte of new Uint8Array(column.buffer, column.byteOffset, bodies.count * column.BYTES_PER_ELEMENT)) {
      first = Math.imul(first ^ byte, 0x01000193);
      second = Math.imul(second ^ byte, 0x5bd1e995);
    }
  }
  return [first, second].map((hash) => (hash >>> 0).toString(16).padStart(8, '0')).join('');
}
