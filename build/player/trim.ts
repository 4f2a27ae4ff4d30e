// A kind is declared once, for the editor and for a run. A page and the library never edit a scene, and a page's was
// checked when it was exported. So they go without the parts of the declarations that serve those ends, and all that
// only those use.
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { normalizePath, parseSync, type Plugin, Visitor } from 'vite';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** A module of which nothing is used stays out, though it builds tables as it loads. */
export const moduleSideEffects = (id: string): boolean =>
  !/^(src\/|.*\/(immer|jsonc-parser)\/)/.test(normalizePath(path.relative(root, id)));

/** Members of `Behaviour` (src/scene/kind.ts). */
const CHECKING = ['check', 'checkAll'];
const EDITING = ['problem', 'afterEdit', 'afterTargetEdit', 'transformed', 'reattach'];
/** Members of `FieldInfo` (src/scene/fields.ts). */
const INSPECTING = ['help', 'section'];
/** The modules that call for those members. */
const CHECKERS = /src\/scene\/checks\/(index|whole-scene)\.ts$/;
const EDITORS = /src\/scene\/(problems|operations\/(transform|rework))\.ts$/;

function withoutEditorParts(file: string, source: string, members: string[]): string {
  const cuts: { start: number; end: number }[] = [];
  new Visitor({
    ObjectExpression({ properties }) {
      const keys = properties.map((one) => (one.type === 'Property' && 'name' in one.key ? one.key.name : ''));
      const unwanted = keys.includes('label') ? INSPECTING : keys.includes('title') ? members : [];
      cuts.push(...properties.filter((_, index) => unwanted.includes(keys[index])));
    },
  }).visit(parseSync(file, source).program);
  let kept = '';
  let from = 0;
  for (const { start, end } of cuts.sort((a, b) => a.start - b.start)) {
    if (start < from) continue;
    kept += source.slice(from, start);
    from = end + /^\s*,?/.exec(source.slice(end))![0].length;
  }
  return kept + source.slice(from);
}

export const trimDeclarations = ({ keepsChecks = false } = {}): Plugin => ({
  name: 'trim-declarations',
  enforce: 'pre',
  transform: {
    filter: { id: /src\/scene\/.*\.ts$/ },
    handler: (source, id) => withoutEditorParts(id, source, keepsChecks ? EDITING : [...EDITING, ...CHECKING]),
  },
  renderChunk(_, { modules }) {
    const isUser = (id: string): boolean => EDITORS.test(id) || (!keepsChecks && CHECKERS.test(id));
    const user = Object.keys(modules).find((id) => isUser(id) && modules[id].renderedLength > 0);
    if (user) this.error(`This build uses ${user}, which needs what build/player/trim.ts leaves out.`);
  },
});

/**
 * Parts of libraries that Plumb never calls but a bundler must keep, since a namespace or a class names them: Clipper's
 * other algorithms and the encoder of LZMA.
 */
const NEVER_CALLED = [/clipper2-ts\/dist\/(Minkowski|RectClip|Triangulation)\.js$/, /lzma1\/lib\/encoder\.js$/];

/** stdlib's packages that look for a feature of the language and bring a polyfill, each with that feature. */
const BUILT_IN: Record<string, string> = {
  'array-float64': 'Float64Array',
  'array-uint8': 'Uint8Array',
  'array-uint16': 'Uint16Array',
  'array-uint32': 'Uint32Array',
  'utils-define-property': 'Object.defineProperty',
};

export const trimLibraries = (): Plugin => ({
  name: 'trim-libraries',
  config: () => ({ resolve: { alias: { zod: path.join(root, 'build/player/described-zod.ts') } } }),
  load: {
    filter: { id: /@stdlib\/[\w-]+\/lib\/index\.js$/ },
    handler(id) {
      const feature = BUILT_IN[id.split('/').at(-3)!];
      return feature && `module.exports = ${feature};`;
    },
  },
  transform: {
    filter: { id: NEVER_CALLED },
    handler(source, id) {
      const entries = parseSync(id, source).module.staticExports.flatMap((statement) => statement.entries);
      const names = entries.map(({ exportName }) => `nothing as ${exportName.name ?? 'default'}`);
      return `function nothing() {}\nexport { ${names.join(', ')} };`;
    },
  },
});
