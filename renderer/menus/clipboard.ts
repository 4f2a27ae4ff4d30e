import { ClipboardPaste, Copy, Scissors } from 'lucide-react';
import type { Vec2 } from '../../src/math/vec2';
import { parseScene } from '../../src/scene/file';
import { message, PlumbError } from '../../src/scene/message';
import type { Scene } from '../../src/scene/scene';
import type { Command } from '../commands/command';
import { looksLikeData, pasteData } from '../desktop/import/measured';
import { pastePictures } from '../desktop/import/pictures';
import { currentSelection } from '../editor/document';
import { copySelection, cutSelection, insertScene, pastePoint } from '../editor/insert';
import { readClipboard, writeClipboard } from '../host/clipboard';
import { t, translateMessage } from '../ui/i18n';
import { toast } from '../ui/toast';

const canCopy = (): boolean => currentSelection().length > 0;

function readObjects(text: string): Scene {
  const scene = /"format"\s*:\s*"plumb"/.test(text) ? parseScene(text) : undefined;
  if (scene?.order.length) return scene;
  throw new PlumbError(message('The clipboard holds no Plumb objects.'));
}

async function paste(center?: Vec2): Promise<void> {
  const text = await readClipboard();
  if (looksLikeData(text)) return pasteData(undefined, text);
  if (!text.includes('"plumb"') && (await pastePictures(center ?? pastePoint()))) return;
  try {
    insertScene('Paste', readObjects(text), center, text);
  } catch (error) {
    if (!(error instanceof PlumbError)) throw error;
    toast(t('Nothing was pasted. {{reason}}', { reason: translateMessage(error.problem) }), { tone: 'error' });
  }
}

const inMenu = { menu: 'edit', group: 'clipboard' } as const;

export const clipboardCommands: Command[] = [
  {
    id: 'edit.cut',
    title: 'Cut',
    icon: Scissors,
    keys: ['Mod+X'],
    ...inMenu,
    context: 'selection',
    enabled: canCopy,
    run: () => cutSelection(writeClipboard),
  },
  {
    id: 'edit.copy',
    title: 'Copy',
    icon: Copy,
    keys: ['Mod+C'],
    ...inMenu,
    context: 'selection',
    enabled: canCopy,
    run: () => copySelection(writeClipboard),
  },
  {
    id: 'edit.paste',
    title: 'Paste',
    icon: ClipboardPaste,
    keys: ['Mod+V'],
    ...inMenu,
    context: 'both',
    run: () => paste(pastePoint()),
  },
  {
    id: 'edit.pasteInPlace',
    title: 'Paste in place',
    keys: ['Mod+Shift+V'],
    ...inMenu,
    context: 'canvas',
    run: () => paste(),
  },
];
