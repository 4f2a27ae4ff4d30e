const DATA_URL = /^data:image\/(png|jpeg|gif|webp|bmp|svg\+xml);base64,/;

/** How each format's first bytes read in base64. */
const SIGNATURES = { png: /^iVBORw0KGg/, jpeg: /^\/9j\//, gif: /^R0lGOD/, webp: /^UklGR/, bmp: /^Qk/, 'svg+xml': /^./ };

/** Whether this looks like a picture stored in the scene. Only these ever reach a decoder, so nothing is fetched. */
export function isImageData(data: string): boolean {
  const [prefix, format] = DATA_URL.exec(data) ?? [];
  if (prefix === undefined) return false;
  const encoded = data.slice(prefix.length);
  return SIGNATURES[format as keyof typeof SIGNATURES].test(encoded) && !/[^A-Za-z0-9+/=\s]/.test(encoded);
}

/** Decoded, this many take 160 MB. */
export const MAX_PICTURE_PIXELS = 40e6;
