import type { PickedFile } from '../../src/bridge/channels';
import type { FileType, Payload } from '../../src/bridge/payloads';
import { bridge, unwrap } from './bridge';

type Contents = string | Uint8Array;

export interface ExportRequest {
  /** What the dialog suggests, without the extension. The scene's name by default. */
  name?: string;
  type: FileType;
  /** A function is called only once the user has chosen a place. It gets the file's name, and may give null to cancel. */
  contents: Contents | ((fileName: string) => Contents | null | Promise<Contents | null>);
  /** Files for the folder `images` beside it. They are asked for after the contents. */
  pictures?(): Payload<'writeExport'>['pictures'];
}

/** Asks where, and writes atomically. Gives the file's name, or null if cancelled. Throws a PlumbError on failure. */
export async function exportFile({ name, type, contents, pictures }: ExportRequest): Promise<string | null> {
  const target = unwrap(await bridge.chooseExport({ name, type }));
  const made = target && (typeof contents === 'function' ? await contents(target.name) : contents);
  if (target === null || made === null) return null;
  unwrap(await bridge.writeExport({ ticket: target.ticket, contents: made, pictures: pictures?.() }));
  return target.name;
}

/** Lets the user choose a file, and reads it. Gives null if cancelled. Throws a PlumbError on failure. */
export async function pickFile(type: FileType): Promise<PickedFile | null> {
  return unwrap(await bridge.pickFile(type));
}

/** Says that the scene has taken objects from a picked file, which no save or export may then write to. */
export const protectImport = ({ ticket }: PickedFile): Promise<void> => bridge.protectImport({ ticket });
