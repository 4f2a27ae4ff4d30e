import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from '../src/bridge/api';
import { DROP_CHANNEL, SETTINGS_CHANNEL, EVENT_CHANNEL, requestNames } from '../src/bridge/channels';

const requests = Object.fromEntries(
  requestNames.map((name) => [name, (payload: unknown) => ipcRenderer.invoke(name, payload)]),
);

const others: Pick<Bridge<File>, 'settings' | 'openDropped' | 'on'> = {
  // Synchronous, so that the first frame already has the right theme and language.
  settings: ipcRenderer.sendSync(SETTINGS_CHANNEL),

  openDropped(files) {
    // Only a File that the user dropped has a path. One made by a script has none.
    const paths = files.map((file) => webUtils.getPathForFile(file)).filter((path) => path !== '');
    void ipcRenderer.invoke(DROP_CHANNEL, paths);
  },

  on(wanted, listener) {
    const forward = (_: unknown, name: string, detail: Parameters<typeof listener>[0]): void => {
      if (name === wanted) listener(detail);
    };
    ipcRenderer.on(EVENT_CHANNEL, forward);
    return () => void ipcRenderer.off(EVENT_CHANNEL, forward);
  },
};

// Every listener shares one channel, so there are more than the ten at which Node suspects a leak.
ipcRenderer.setMaxListeners(0);
contextBridge.exposeInMainWorld('plumb', { ...requests, ...others });
