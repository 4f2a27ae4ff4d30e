import { app, protocol, type Session, session, type WebFrameMain } from 'electron';
import { readFile } from 'node:fs/promises';
import path from 'node:path';

export const EDITOR_URL = 'app://plumb/index.html';

const rendererFolder = path.join(import.meta.dirname, '..', 'renderer');

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self' data: blob:",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const contentTypes: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.wasm': 'application/wasm',
};

/** Node gives every custom scheme the origin "null", so origins cannot be compared. */
function isOwnAddress(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === 'app:' && url.host === 'plumb';
}

export function isEditorFrame(frame: WebFrameMain | null): boolean {
  return frame !== null && frame.parent === null && isOwnAddress(frame.url);
}

async function serve({ url }: { url: string }): Promise<Response> {
  // Left encoded: no built file needs escapes, and `..%2f` then names nothing.
  const file = path.join(rendererFolder, new URL(url).pathname);
  const allowed = isOwnAddress(url) && file.startsWith(rendererFolder + path.sep);
  const body = allowed ? await readFile(file).catch(() => null) : null;
  if (!body) return new Response(null, { status: 404 });
  const type = contentTypes[path.extname(file)] ?? 'application/octet-stream';
  return new Response(body, { headers: { 'Content-Type': type, 'Content-Security-Policy': contentSecurityPolicy } });
}

export function confineSession(confined: Session): void {
  confined.setPermissionRequestHandler((_, __, answer) => answer(false));
  confined.setPermissionCheckHandler(() => false);
  // It would download dictionaries.
  confined.setSpellCheckerEnabled(false);
  if (process.platform !== 'darwin') confined.setSpellCheckerLanguages([]);
}

/** Must be called before the app is ready. */
export function confineRenderers(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);

  app.on('web-contents-created', (_, contents) => {
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });

  app.once('ready', () => {
    const { defaultSession } = session;
    confineSession(defaultSession);
    defaultSession.on('will-download', (event) => event.preventDefault());
    protocol.handle('app', serve);
  });
}

/** Where user namespaces are denied, as on Ubuntu 24.04, an AppImage's launcher adds this switch without a word. */
export function isSandboxDropped(): boolean {
  return process.env.APPIMAGE !== undefined && app.commandLine.hasSwitch('no-sandbox');
}
