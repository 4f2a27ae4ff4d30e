import { Gunzip, unzipSync } from 'fflate';
import { LIMITS } from '../../scene/limits';
import { message, PlumbError } from '../../scene/message';

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 0x08;
export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

function refuseIfTooLarge(bytes: number): void {
  if (bytes > LIMITS.bytes) throw new PlumbError(message('Unzipped, the file is larger than the limit of 100 MB.'));
}

function unpacking<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof PlumbError ? error : new PlumbError(message('The file is a damaged or unfinished archive.'));
  }
}

/** The first file in a zip whose name matches. No more memory is taken than the zip declares, and that is checked first. */
export function unzipOne(bytes: Uint8Array, name: Pick<RegExp, 'test'>): Uint8Array | undefined {
  let found = false;
  const filter = (file: { name: string; originalSize: number }): boolean => {
    if (found || !name.test(file.name)) return false;
    refuseIfTooLarge(file.originalSize);
    return (found = true);
  };
  return unpacking(() => Object.values(unzipSync(bytes, { filter }))[0]);
}

/** Deflate packs at most about a thousand to one, so one piece cannot unpack to more than some 16 MB. */
const PIECE = 1 << 14;

/** A gzip file need not declare its true size, so it is counted as it comes. */
export function gunzip(bytes: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Gunzip((piece) => {
    refuseIfTooLarge((size += piece.length));
    pieces.push(piece);
  });
  for (let start = 0; start < bytes.length; start += PIECE) {
    unpacking(() => stream.push(bytes.subarray(start, start + PIECE), start + PIECE >= bytes.length));
  }
  const whole = new Uint8Array(size);
  pieces.reduce((offset, piece) => (whole.set(piece, offset), offset + piece.length), 0);
  return whole;
}
