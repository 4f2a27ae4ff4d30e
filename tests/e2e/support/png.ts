import { crc32, deflateSync } from 'node:zlib';

function chunk(type: string, data: Buffer): Buffer {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** `color` takes shares of the width and the height, from the top left. `claimed` is the size that the header states. */
export function png(
  width: number,
  height: number,
  color: (x: number, y: number) => number[],
  claimed = [width, height],
): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  claimed.forEach((side, axis) => header.writeUInt32BE(side, 4 * axis));
  const rows = Array.from({ length: height }, (_, y) =>
    Buffer.from([0, ...Array.from({ length: width }, (_, x) => color((x + 0.5) / width, (y + 0.5) / height)).flat()]),
  );
  const chunks = [
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ];
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks]);
}

export const pngUrl = (bytes: Buffer): string => `data:image/png;base64,${bytes.toString('base64')}`;

export const bricks = png(160, 160, (x, y) => {
  const isMortar = (4 * y) % 1 < 0.12 || (2 * x + Math.floor(4 * y) / 2) % 1 < 0.06;
  return isMortar ? [230, 220, 205, 255] : [150 + 60 * y, 70 + 30 * x, 50, 255];
});
