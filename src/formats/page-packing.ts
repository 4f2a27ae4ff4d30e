// A page holds its player and its contents compressed, and then as text.

/** What the player's build leaves in out/player/player.json. */
export interface PackedPlayer {
  /** The script of renderer/player in LZMA, which takes a sixth less than the gzip that a browser can undo itself. */
  script: string;
  /** The script that unpacks it. */
  loader: string;
  /** The player's sentences, by language and then by their English. */
  words: Record<string, Record<string, string>>;
}

/** The 91 digits are the characters from # on, without the < that could end the element. */
const characterOf = (digit: number): string => String.fromCharCode(digit + (digit < 25 ? 35 : 36));

/** The count of the bytes, a space, and 13 bits in each pair of digits, which is 8% shorter than base64. */
export function printBytes(bytes: Uint8Array): string {
  const pairs = Array.from({ length: Math.ceil((8 * bytes.length) / 13) }, (_, pair) => {
    const first = (13 * pair) >> 3;
    const value = ((bytes[first] | (bytes[first + 1] << 8) | (bytes[first + 2] << 16)) >> ((13 * pair) & 7)) & 8191;
    return characterOf(value % 91) + characterOf(Math.floor(value / 91));
  });
  return `${bytes.length} ${pairs.join('')}`;
}

export function readBytes(printed: string): Uint8Array<ArrayBuffer> {
  const [length, text] = printed.split(' ');
  const digit = (place: number): number => text.charCodeAt(place) - (text[place] < '<' ? 35 : 36);
  const bytes = new Uint8Array(Number(length));
  for (let place = 0, filled = 0, bits = 0, count = 0; place < text.length; place += 2) {
    bits |= (digit(place) + 91 * digit(place + 1)) << count;
    for (count += 13; count >= 8; count -= 8, bits >>= 8) bytes[filled++] = bits;
  }
  return bytes;
}
