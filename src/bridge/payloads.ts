// The main process loads this before it opens a window, and the whole of zod would cost it 30 ms.
import * as z from 'zod/mini';
import type { RequestName } from './channels';

const nothing = z.undefined();
const shortText = z.string().check(z.maxLength(1000));
const bytes = z.custom<Uint8Array>((value) => value instanceof Uint8Array);

/** Stands for a path that the user chose. The renderer never sees or names a path. */
const ticket = z.int();

const fileType = z.strictObject({
  name: shortText,
  extensions: z.array(z.string().check(z.regex(/^\w{1,16}$/))).check(z.minLength(1)),
});

export const typedTexts = z.array(z.strictObject({ label: z.string(), text: z.string() }));

const menuCommand = z.strictObject({
  type: z.literal('command'),
  id: shortText,
  label: shortText,
  accelerator: z.optional(shortText),
  enabled: z.boolean(),
  checked: z.optional(z.boolean()),
});
/** `recent` stands for the submenu of recent files, which the main process fills. */
const menuFixture = z.strictObject({ type: z.enum(['separator', 'recent']) });
const submenu = z.strictObject({
  type: z.literal('submenu'),
  label: shortText,
  get items() {
    return z.array(z.union([menuCommand, menuFixture, submenu]));
  },
});

/** What the main process accepts on each channel. */
export const payloadSchemas = {
  ready: nothing,
  showDocument: z.strictObject({ name: shortText, dirty: z.boolean(), typing: z.boolean() }),
  showMenu: z.array(submenu),
  useCatalogue: z.record(z.string(), z.string()),
  editText: z.enum(['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll']),
  setFullScreen: z.boolean(),
  openWindow: nothing,
  closeWindow: nothing,
  abandonClosing: nothing,
  quit: nothing,

  chooseScenes: nothing,
  askAboutChanges: nothing,
  bindFile: z.strictObject({ ticket: z.optional(ticket), imported: z.boolean() }),
  releaseOffer: z.strictObject({ ticket }),
  saveScene: z.strictObject({ text: z.string(), chooseFile: z.boolean() }),
  keepForRecovery: z.nullable(z.strictObject({ text: z.string(), typed: typedTexts })),

  pickFile: fileType,
  protectImport: z.strictObject({ ticket }),
  chooseExport: z.strictObject({ name: z.optional(shortText), type: fileType }),
  writeExport: z.strictObject({
    ticket,
    contents: z.union([z.string(), bytes]),
    pictures: z.optional(
      z.array(z.strictObject({ name: z.string().check(z.regex(/^[\w-]{1,60}\.(png|jpeg|gif|webp|bmp)$/)), bytes })),
    ),
  }),
  previewPage: z.string(),

  readClipboard: nothing,
  writeClipboard: z.string(),
  pasteIntoPage: nothing,
  writeSetting: z.strictObject({ key: z.string().check(z.regex(/^[a-z][\w.-]{0,60}$/)), value: z.json() }),
  listParts: nothing,
  savePart: z.strictObject({ name: shortText, text: z.string() }),
  deletePart: z.strictObject({ id: z.uuid() }),
} satisfies Record<RequestName, z.ZodMiniType>;

export type Payload<Name extends RequestName> = z.infer<(typeof payloadSchemas)[Name]>;
export type FileType = z.infer<typeof fileType>;
export type Submenu = z.infer<typeof submenu>;
export type MenuEntry = Submenu['items'][number];
