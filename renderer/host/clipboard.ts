import { bridge } from './bridge';

export const readClipboard = (): Promise<string> => bridge.readClipboard();
export const writeClipboard = (text: string): Promise<void> => bridge.writeClipboard(text);
/** Has the system send this window a paste event. */
export const pasteIntoPage = (): Promise<void> => bridge.pasteIntoPage();
