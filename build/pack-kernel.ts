import { compress } from 'lzma1';
import type { Plugin } from 'vite';

/** Without its custom sections, which only name the functions for a profiler. */
function withoutNames(binary: Uint8Array): Uint8Array {
  const HEADER = 8;
  const kept = [binary.subarray(0, HEADER)];
  for (let start = HEADER, at = start; start < binary.length; start = at) {
    const id = binary[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size |= (binary[at] & 127) << shift;
      more = binary[at++] > 127;
    }
    at += size;
    if (id !== 0) kept.push(binary.subarray(start, at));
  }
  return Buffer.concat(kept);
}

/** Holds the kernel in LZMA, which finds the repeats of inlined code that lie too far apart for a server's gzip. */
export const packKernel = (): Plugin => ({
  name: 'pack-kernel',
  enforce: 'pre',
  transform: {
    filter: { id: /kernel\/binary\.generated\.ts$/ },
    handler(source) {
      const [, offset, text] = /OFFSET = (\d+);.*?= (".*");/s.exec(source)!;
      const binary = Uint8Array.from<string>(JSON.parse(text), (character) => character.charCodeAt(0) - Number(offset));
      const packed = Buffer.from(compress(withoutNames(binary), 7)).toString('base64');
      return `import { decompress } from 'lzma1';
        const bytes = decompress(Uint8Array.from(atob('${packed}'), (character) => character.charCodeAt(0)));
        export const OFFSET = 0;
        export const BINARY = Array.from(bytes, (byte) => String.fromCharCode(byte));`;
    },
  },
});
