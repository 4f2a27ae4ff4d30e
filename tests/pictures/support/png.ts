// A screenshot has few colours that matter, so a palette of 256 looks the same at a third of the size.
import { crc32, deflateSync } from 'node:zlib';

const PALETTE_SIZE = 256;
const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const [BIT_DEPTH, INDEXED_COLOR] = [8, 3];

const channels = (color: number) => [color >> 16, (color >> 8) & 255, color & 255];

/**
 * Adds, again and again, the colour that the palette so far serves worst, by its distance and by how common it is. Flat
 * areas so keep their colours exactly. Gives the palette, and each colour's index in it.
 */
function choosePalette(counts: Map<number, number>) {
  const entries = [...counts].map(([color, count]) => ({
    color,
    rgb: channels(color),
    weight: Math.sqrt(count),
    error: 1e6,
    index: 0,
  }));
  const palette: number[][] = [];
  while (palette.length < Math.min(PALETTE_SIZE, entries.length)) {
    const { rgb } = entries.reduce((worst, each) =>
      each.error * each.weight > worst.error * worst.weight ? each : worst,
    );
    for (const entry of entries) {
      const error = entry.rgb.reduce((sum, value, channel) => sum + (value - rgb[channel]) ** 2, 0);
      if (error < entry.error) Object.assign(entry, { error, index: palette.length });
    }
    palette.push(rgb);
  }
  return { palette, indexOf: new Map(entries.map(({ color, index }) => [color, index])) };
}

const word = (value: number) => Buffer.from([value >>> 24, value >>> 16, value >>> 8, value]);

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** An opaque PNG with a palette, from four bytes a pixel. */
export function indexedPng(rgba: Buffer, width: number): Buffer {
  const colors = Uint32Array.from({ length: rgba.length / 4 }, (_, pixel) => rgba.readUIntBE(4 * pixel, 3));
  const counts = new Map<number, number>();
  for (const color of colors) counts.set(color, (counts.get(color) ?? 0) + 1);
  const { palette, indexOf } = choosePalette(counts);

  // Each row starts with a byte that names its filter, and 0 is none.
  const height = colors.length / width;
  const rows = Buffer.alloc((width + 1) * height);
  colors.forEach((color, pixel) => (rows[pixel + Math.floor(pixel / width) + 1] = indexOf.get(color)!));
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([word(width), word(height), Buffer.from([BIT_DEPTH, INDEXED_COLOR, 0, 0, 0])])),
    chunk('PLTE', Buffer.from(palette.flat())),
    chunk('IDAT', deflateSync(rows, { level: 9 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
