import { gzipSync, strToU8 } from 'fflate';
import { escapeMarkup } from '../draw/svg-painter';
import type { Bounds } from '../math/bounds';
import { parseScene, serializeScene } from '../scene/file';
import { everyLevel } from '../scene/levels';
import type { Scene } from '../scene/scene';
import { type PackedPlayer, printBytes } from './page-packing';
import { pageScene } from './page-scene';
import { roomToMove } from './page-view';

/** Each with its BCP 47 tag. */
export const PAGE_LANGUAGES = { en: 'en', zh: 'zh-CN' };

export interface PageSettings {
  title: string;
  language?: keyof typeof PAGE_LANGUAGES;
}

/** What the player in a page is given. */
export interface PageContents {
  /** Read and checked already, with every default filled in. */
  scene: Scene;
  /** What to show besides the design, for each level. */
  rooms: (Bounds | null)[];
  title: string;
  /** The player's sentences in the page's language, by their English. */
  words: Record<string, string>;
}

/** The page can load nothing and send nothing, whatever the scene holds. */
const POLICY =
  "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline' 'wasm-unsafe-eval'";

/** One HTML file that plays the scene. Its contents are packed, so its source shows no answer and no number. */
export function exportPage(scene: Scene, player: PackedPlayer, { title, language = 'en' }: PageSettings): string {
  const played = parseScene(serializeScene(pageScene(scene)));
  const contents: PageContents = {
    scene: played,
    rooms: everyLevel(played).map(roomToMove),
    title,
    words: player.words[language] ?? {},
  };
  const packed = printBytes(gzipSync(strToU8(JSON.stringify(contents)), { level: 9, mtime: 0 }));
  return [
    '<!doctype html>',
    `<html lang="${PAGE_LANGUAGES[language]}">`,
    '<head>',
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="generator" content="Plumb">',
    `<title>${escapeMarkup(title)}</title>`,
    '</head>',
    '<body>',
    `<script type="text/plain" id="contents">${packed}</script>`,
    `<script type="text/plain" id="player">${player.script}</script>`,
    `<script>${player.loader}</script>`,
    '</body>',
    '</html>',
    '',
  ].join('\n');
}
