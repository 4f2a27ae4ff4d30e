import { app, clipboard, ipcMain, type IpcMainEvent, type IpcMainInvokeEvent, nativeTheme } from 'electron';
import * as z from 'zod/mini';
import {
  type Answer,
  DROP_CHANNEL,
  SCENE_EXTENSIONS,
  SETTINGS_CHANNEL,
  type RequestName,
  requestNames,
} from '../src/bridge/channels';
import { type Payload, payloadSchemas } from '../src/bridge/payloads';
import { message } from '../src/scene/message';
import { chooseFiles } from './dialogs';
import type { EditorWindow } from './editor-window';
import { deletePart, listParts, savePart } from './files/parts';
import { settings, updateSettings } from './files/settings';
import { setCatalogue, translate } from './language';
import { previewPage } from './preview';
import { isEditorFrame } from './security';
import { closingAbandoned, editorOf, editors, openFiles, openWindow } from './windows';

type Handler<Name extends RequestName> = (
  editor: EditorWindow,
  payload: Payload<Name>,
) => Answer<Name> | Promise<Answer<Name>>;

/** The menu bar, the window's frame and native dialogs follow the editor's theme. */
export function applyTheme(): void {
  const { theme } = settings().preferences;
  nativeTheme.themeSource = theme === 'light' || theme === 'dark' ? theme : 'system';
}

const handlers: { [Name in RequestName]: Handler<Name> } = {
  ready: (editor) => editor.markReady(),
  showDocument: (editor, document) => editor.showDocument(document),
  showMenu: (editor, menus) => editor.showMenu(menus),
  useCatalogue: (_, catalogue) => setCatalogue(catalogue),
  editText: ({ window }, action) => window.webContents[action](),
  setFullScreen: ({ window }, on) => window.setFullScreen(on),
  openWindow: () => void openWindow(),
  closeWindow: ({ window }) => window.close(),
  abandonClosing: () => closingAbandoned(),
  quit: () => app.quit(),

  async chooseScenes(editor) {
    const name = translate(message('Scenes and drawings (Plumb, R.U.B.E., Algodoo, SVG)'));
    const types = [{ name, extensions: SCENE_EXTENSIONS }];
    await openFiles(await chooseFiles(editor.window, { types, folder: editor.files.folder, several: true }), editor);
  },
  askAboutChanges: (editor) => editor.askAboutChanges(),
  bindFile: ({ files }, binding) => files.bind(binding),
  releaseOffer: ({ files }, { ticket }) => files.releaseOffer(ticket),
  saveScene: ({ files }, request) => files.save(request),
  keepForRecovery: ({ files }, work) => files.keepForRecovery(work),

  pickFile: ({ files }, type) => files.pick(type),
  protectImport: ({ files }, request) => files.protectImport(request),
  chooseExport: ({ files }, request) => files.chooseExport(request),
  writeExport: ({ files }, request) => files.writeExport(request),
  previewPage: ({ window }, page) => previewPage(window, page),

  readClipboard: () => clipboard.readText(),
  writeClipboard: (_, text) => clipboard.writeText(text),
  pasteIntoPage: ({ window }) => window.webContents.paste(),
  writeSetting(editor, { key, value }) {
    updateSettings({ preferences: { ...settings().preferences, [key]: value } });
    if (key === 'theme') applyTheme();
    for (const other of editors) if (other !== editor) other.send('settingChanged', { key, value });
  },
  listParts: () => listParts(),
  savePart: (_, part) => savePart(part),
  deletePart: (_, { id }) => deletePart(id),
};

function senderOf({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): EditorWindow | undefined {
  return isEditorFrame(senderFrame) ? editorOf(sender) : undefined;
}

function answer<Input>(
  channel: string,
  schema: z.ZodMiniType<Input>,
  handler: (editor: EditorWindow, payload: Input) => unknown,
): void {
  ipcMain.handle(channel, (event, payload: unknown) => {
    const editor = senderOf(event);
    // Also the lot of requests that were on their way when their window closed.
    if (!editor) return undefined;
    return handler(editor, schema.parse(payload));
  });
}

export function answerRequests(): void {
  for (const name of requestNames) {
    answer<unknown>(name, payloadSchemas[name], handlers[name] as (editor: EditorWindow, payload: unknown) => unknown);
  }
  answer(DROP_CHANNEL, z.array(z.string()), (editor, files) => openFiles(files, editor));
  ipcMain.on(SETTINGS_CHANNEL, (event) => {
    event.returnValue = senderOf(event) ? settings().preferences : null;
  });
}
