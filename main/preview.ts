// Shows an exported page in a window of its own, which has no bridge, keeps nothing and can reach nothing.
import { BrowserWindow, type Session, session } from 'electron';
import { randomUUID } from 'node:crypto';
import { confineSession } from './security';

/** The page has such a policy itself, but it comes from a renderer and is not taken at its word. */
const headers = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy':
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline' 'wasm-unsafe-eval'",
};

/** By address, for as long as each is shown. */
const pages = new Map<string, string>();
const previews = new WeakMap<BrowserWindow, BrowserWindow>();
let previewing: Session | undefined;

function previewSession(): Session {
  const made = session.fromPartition('preview');
  confineSession(made);
  made.protocol.handle(
    'app',
    ({ url }) => new Response(pages.get(url), { headers, status: pages.has(url) ? 200 : 404 }),
  );
  return made;
}

/** It takes the place of the editor's last preview, and closes with the editor. */
export async function previewPage(editor: BrowserWindow, page: string): Promise<void> {
  const last = previews.get(editor);
  const bounds = last?.isDestroyed() === false ? last.getBounds() : { width: 1100, height: 700 };
  const webPreferences = { session: (previewing ??= previewSession()), sandbox: true, spellcheck: false };
  const window = new BrowserWindow({ ...bounds, parent: editor, minWidth: 320, minHeight: 320, webPreferences });
  if (last?.isDestroyed() === false) last.destroy();
  const address = `app://page/${randomUUID()}`;
  previews.set(editor, window);
  pages.set(address, page);
  window.removeMenu();
  // A page asks before a filled-in table is lost, and Electron would take no answer for a no.
  window.webContents.on('will-prevent-unload', (event) => event.preventDefault());
  window.on('closed', () => pages.delete(address));
  await window.loadURL(address);
}
