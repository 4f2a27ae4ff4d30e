import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Finding } from '../scene/checks';
import { freshId, renameObject } from '../scene/edit';
import { UNEDITABLE_IDS } from '../scene/edit/ids';
import { isBlock } from '../scene/field-path';
import { parseScene } from '../scene/file';
import { parseJson } from '../scene/file/json';
import { decodeText } from '../scene/file/text';
import { refuseIfTooLarge } from '../scene/limits';
import { message, PlumbError } from '../scene/message';
import { hasObject, type Scene } from '../scene/scene';
import { importAlgodoo, isAlgodooText } from './algodoo/read';
import { importBox2d, isBox2dData } from './box2d/read';
import type { Picture } from './box2d/read-images';
import { gunzip, isGzip, isZip, unzipOne } from './import/unpack';
import type { SvgOptions } from './svg-import/options';

export const FORMAT_NAMES = { plumb: 'Plumb', rube: 'R.U.B.E.', algodoo: 'Algodoo', svg: 'SVG' } as const;

export type FileFormat = keyof typeof FORMAT_NAMES;

export interface OpenedFile {
  scene: Scene;
  /** Any but `plumb` is an import, which Save must never write over. */
  format: FileFormat;
  /** Faults of the file, and whatever an import left out or approximated. */
  report: Finding[];
}

/** A file whose format is known, and which has yet to be read. */
export interface RecognisedFile {
  format: Exclude<FileFormat, 'svg'>;
  read(): OpenedFile;
}

export interface RecognisedSvg {
  format: 'svg';
  bytes: Uint8Array;
}

export type SvgReader = (options: SvgOptions) => OpenedFile;

/** The reader of SVG brings the grammar of CSS with it, so it is loaded only for a drawing. */
export async function loadSvgReader({ bytes }: RecognisedSvg): Promise<SvgReader> {
  const { importSvg } = await import('./svg-import/read');
  return (options) => ({ ...importSvg(bytes, options), format: 'svg' });
}

function unknownFormat(): PlumbError {
  return new PlumbError(message('This is not a Plumb scene, nor a R.U.B.E., Algodoo or SVG file.'));
}

function unpacked(bytes: Uint8Array): Uint8Array {
  refuseIfTooLarge(bytes.length);
  if (isGzip(bytes)) return gunzip(bytes);
  const inner = isZip(bytes) ? unzipOne(bytes, /(^|\/)[^./][^/]*\.phn$/i) : bytes;
  if (!inner) throw new PlumbError(message('This zip is not an Algodoo scene: it holds no scene.phn.'));
  return inner;
}

/** Algodoo packs the textures that a scene uses into its zip. */
const texturesIn =
  (packed: Uint8Array) =>
  (name: string): Uint8Array | undefined => {
    const path = `textures/${name.replace(/.*[\\/]/, '')}`.toLowerCase();
    return isZip(packed) ? unzipOne(packed, { test: (entry) => entry.toLowerCase().endsWith(path) }) : undefined;
  };

function plumbFile(bytes: Uint8Array): RecognisedFile {
  const read = (): OpenedFile => {
    const report: Finding[] = [];
    return { scene: parseScene(bytes, (finding) => report.push(finding)), format: 'plumb', report };
  };
  return { format: 'plumb', read };
}

/** Saved scenes say so at once, which spares parsing them twice. */
const PLUMB_START = /^\s*\{\s*"format"\s*:\s*"plumb"/;

const isSvgText = (text: string): boolean => /^\s*</.test(text) && /<(\w+:)?svg[\s>/]/.test(text.slice(0, 1 << 20));

/**
 * Tells the format by the content, whatever the file is called. Throws a `PlumbError` for any other. `pictures` are those
 * that the file names and that were found beside it.
 */
export function recogniseFile(packed: Uint8Array, pictures?: readonly Picture[]): RecognisedFile | RecognisedSvg {
  const bytes = unpacked(packed);
  if (bytes === packed && PLUMB_START.test(legacyHookDecode(bytes.subarray(0, 256)))) return plumbFile(bytes);
  // Here bytes that are no text become U+FFFD, which serves to tell the format, and costs Algodoo only a label.
  const text = legacyHookDecode(bytes);
  if (isSvgText(text)) return { format: 'svg', bytes };
  // A comment at the top of a scene may speak of Algodoo.
  const saysPlumb = /"format"\s*:\s*"plumb"/.test(text);
  if (!saysPlumb && isAlgodooText(text))
    return { format: 'algodoo', read: () => ({ ...importAlgodoo(text, texturesIn(packed)), format: 'algodoo' }) };
  if (!saysPlumb && !/^\s*([{/]|$)/.test(text)) throw unknownFormat();
  const data = parseJson(decodeText(bytes));
  if (isBox2dData(data)) return { format: 'rube', read: () => ({ ...importBox2d(data, pictures), format: 'rube' }) };
  if (bytes !== packed || !isBlock(data) || !(saysPlumb || 'objects' in data)) throw unknownFormat();
  return plumbFile(bytes);
}

/** Gives the objects ids that the editor's history can handle. */
export function fitForEditing(opened: OpenedFile): OpenedFile {
  for (const id of UNEDITABLE_IDS.filter((candidate) => hasObject(opened.scene, candidate))) {
    const newId = freshId(opened.scene, id);
    renameObject(opened.scene, id, newId);
    const problem = message('The editor reserves the id {{id}}, so that object is now {{newId}}.', { id, newId });
    opened.report.push({ ...problem, severity: 'warning', objectId: newId });
  }
  return opened;
}
