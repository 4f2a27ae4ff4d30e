import { compress } from 'lzma1';
import { readdirSync, readFileSync } from 'node:fs';
import { build, type BuildOptions, parseSync, type Plugin, type Rolldown, Visitor } from 'vite';
import { type PackedPlayer, printBytes } from '../../src/formats/page-packing.ts';
import { trimLibraries } from './trim.ts';

const CHINESE = new URL('../../renderer/ui/strings/zh/', import.meta.url);

/** The title of an option is made from its value, as "Inverse square" is from `inverse-square`. */
const loosely = (text: unknown): string => String(text).toLowerCase().replace(/[- ]/g, '');

function stringsIn(script: string): Set<string> {
  const strings = new Set<string>();
  new Visitor({
    Literal: ({ value }) => void strings.add(loosely(value)),
    TemplateElement: ({ value }) => void strings.add(loosely(value.cooked)),
  }).visit(parseSync('player.js', script).program);
  return strings;
}

function chineseFor(script: string): Record<string, string> {
  const strings = stringsIn(script);
  const entries = readdirSync(CHINESE).flatMap((name) =>
    Object.entries<string>(JSON.parse(readFileSync(new URL(name, CHINESE), 'utf8'))),
  );
  return Object.fromEntries(entries.filter(([english]) => strings.has(loosely(english))));
}

async function buildLoader(root: string, target: BuildOptions['target']): Promise<string> {
  const lib = { entry: 'renderer/player/loader.ts', formats: ['iife' as const], name: 'loader' };
  const plugins = [trimLibraries()];
  const built = await build({
    configFile: false,
    root,
    plugins,
    logLevel: 'warn',
    build: { target, lib, write: false },
  });
  return (built as Rolldown.RolldownOutput[])[0].output[0].code;
}

/** Writes player.json, which holds the script and its styles. */
export const packPlayer = (): Plugin => ({
  name: 'pack-player',
  enforce: 'post',
  async generateBundle(_, bundle) {
    const { code } = bundle['player.js'] as Rolldown.OutputChunk;
    const style = JSON.stringify(String((bundle['player.css'] as Rolldown.OutputAsset).source));
    const addStyle = `document.head.appendChild(document.createElement('style')).textContent = ${style};`;
    const { root, build: options } = this.environment.config;
    const packed: PackedPlayer = {
      script: printBytes(compress(Buffer.from(addStyle + code), 5)),
      loader: await buildLoader(root, options.target),
      words: { zh: chineseFor(code) },
    };
    this.emitFile({ type: 'asset', fileName: 'player.json', source: JSON.stringify(packed) });
  },
});
