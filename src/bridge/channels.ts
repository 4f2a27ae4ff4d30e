// The preload script bundles this file, so it must import nothing but types.
import type { Result } from './result';

/** What the renderer may ask of the main process. */
export const requestNames = [
  'ready',
  'showDocument',
  'showMenu',
  'useCatalogue',
  'editText',
  'setFullScreen',
  'openWindow',
  'closeWindow',
  'abandonClosing',
  'quit',
  'chooseScenes',
  'askAboutChanges',
  'bindFile',
  'releaseOffer',
  'saveScene',
  'keepForRecovery',
  'pickFile',
  'protectImport',
  'chooseExport',
  'writeExport',
  'previewPage',
  'readClipboard',
  'writeClipboard',
  'pasteIntoPage',
  'writeSetting',
  'listParts',
  'savePart',
  'deletePart',
] as const;

export type RequestName = (typeof requestNames)[number];

/** Two channels that only the preload script itself can reach. */
export const SETTINGS_CHANNEL = 'settings';
export const DROP_CHANNEL = 'drop';

/** What Open and Import offer. A file's format is then told by its content. */
export const SCENE_EXTENSIONS = ['plumb', 'json', 'rube', 'phz', 'phn', 'svg', 'svgz'];

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** A picture that a scene file names, and that was found beside it. */
export interface LinkedPicture {
  /** The name, as the scene has it. */
  file: string;
  /** A data URL. */
  data: string;
  /** In pixels. */
  width: number;
  height: number;
}

export interface PickedFile extends NamedBytes {
  ticket: number;
  pictures?: LinkedPicture[];
}

/** A file for the window to open, if it can be read as a scene and the user agrees. */
export interface OfferedFile extends PickedFile {
  /** `reload` and `recover` have been agreed to already. `reopen` is the window's own file, chosen once more. */
  reason: 'open' | 'reopen' | 'reload' | 'recover';
  /** With `recover`: what was being typed in fields, and so is not in the scene. */
  typed?: { label: string; text: string }[];
}

export interface StoredPart {
  id: string;
  name: string;
  text: string;
}

export type Settings = Record<string, unknown>;

interface Answers {
  askAboutChanges: 'save' | 'discard' | 'cancel';
  /** The name of the file. */
  saveScene: Result<string>;
  keepForRecovery: Result;
  pickFile: Result<PickedFile>;
  chooseExport: Result<{ ticket: number; name: string }>;
  writeExport: Result;
  readClipboard: string;
  listParts: StoredPart[];
  savePart: Result;
  deletePart: Result;
}

export type Answer<Name extends RequestName> = Name extends keyof Answers ? Answers[Name] : void;

/** What the main process tells the renderer. */
export interface Events {
  /** `byKey` says that macOS ran it, for a key that the page had not used. */
  command: { id: string; byKey: boolean };
  fileOffered: Result<OfferedFile>;
  /** The file on disk no longer holds what the window last saved or opened. */
  fileDiverged: undefined;
  /** The user is closing the window. `showDocument` answers whether that would lose anything. */
  closing: undefined;
  /** The user is closing the window and chose to save first. */
  saveAndClose: undefined;
  fullScreenChanged: boolean;
  settingChanged: { key: string; value: unknown };
}

export const EVENT_CHANNEL = 'event';
