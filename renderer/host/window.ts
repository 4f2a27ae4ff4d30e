import type { Events } from '../../src/bridge/channels';
import type { Payload, Submenu } from '../../src/bridge/payloads';
import { bridge } from './bridge';

export const setFullScreen = (on: boolean): void => void bridge.setFullScreen(on);
export const onFullScreenChange = (listener: (on: boolean) => void): (() => void) =>
  bridge.on('fullScreenChanged', listener);

export const openWindow = (): void => void bridge.openWindow();
export const previewPage = (page: string): Promise<void> => bridge.previewPage(page);
export const closeWindow = (): void => void bridge.closeWindow();
export const quit = (): void => void bridge.quit();

export const showMenu = (menus: Submenu[]): void => void bridge.showMenu(menus);
export const onMenuCommand = (listener: (command: Events['command']) => void): (() => void) =>
  bridge.on('command', listener);

/** Gives native dialogs their language: English sentences and their translations. */
export const shareCatalogue = (catalogue: Record<string, string>): void => void bridge.useCatalogue(catalogue);

/** Does to the focused text field what the system's own Edit menu would. */
export const editText = (action: Payload<'editText'>): void => void bridge.editText(action);

/** The main process holds its events back until this is called. */
export const announceReady = (): void => void bridge.ready();
