import { existsSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findOnPath } from './commands.js';

const ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];

/** Where installers put a browser on the systems that keep it off the PATH. Edge is Chromium too. */
function usualPlaces() {
  const { platform, env } = process;
  if (platform === 'darwin') {
    return ['Chromium', 'Google Chrome', 'Microsoft Edge'].flatMap((name) =>
      ['/', os.homedir()].map((root) => path.join(root, 'Applications', `${name}.app`, 'Contents', 'MacOS', name)),
    );
  }
  if (platform !== 'win32') return [];
  const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']].filter(Boolean);
  return [
    ['Chromium', 'chrome.exe'],
    ['Google/Chrome', 'chrome.exe'],
    ['Microsoft/Edge', 'msedge.exe'],
  ].flatMap(([folder, program]) => roots.map((root) => path.join(root, folder, 'Application', program)));
}

/** The browser that exported pages are tested in: the one that CHROMIUM_PATH names, or else one that is installed. */
export function findChromium() {
  return process.env.CHROMIUM_PATH || usualPlaces().find(existsSync) || ON_PATH.map(findOnPath).find(Boolean);
}

/** Pages are tested in Firefox too: the one that FIREFOX_PATH names, or else one that is installed. */
export function findFirefox() {
  const { platform, env } = process;
  const usual = {
    darwin: ['/', os.homedir()].map((root) => path.join(root, 'Applications/Firefox.app/Contents/MacOS/firefox')),
    win32: [env.PROGRAMFILES, env.LOCALAPPDATA]
      .filter(Boolean)
      .map((root) => path.join(root, 'Mozilla Firefox', 'firefox.exe')),
  };
  return (
    env.FIREFOX_PATH || usual[platform]?.find(existsSync) || ['firefox-esr', 'firefox'].map(findOnPath).find(Boolean)
  );
}
