// A kind is declared once, for the editor and for a run. A page's scene was checked when it was exported and is never
// edited, so its player goes without the parts of the declarations that serve those ends, and all that only they use.
import { parseSync, type Plugin, Visitor } from 'vite';

/** Members of `Behaviour` (src/scene/kind.ts). */
const EDITING = ['check', 'checkAll', 'problem', 'afterEdit', 'afterTargetEdit', 'transformed', 'reattach'];
/** Members of `FieldInfo` (src/scene/fields.ts). */
const INSPECTING = ['help', 'section'];
/** The modules that call for those members. */
const THEIR_USERS = /src\/scene\/(checks\/(index|whole-scene)|problems|operations\/(transform|rework))\.ts$/;

function withoutEditorParts(file: string, source: string): string {
  const cuts: { start: number; end: number }[] = [];
  new Visitor({
    ObjectExpression({ properties }) {
      const keys = properties.map((one) => (one.type === 'Property' && 'name' in one.key ? one.key.name : ''));
      const unwanted = keys.includes('label') ? INSPECTING : keys.includes('title') ? EDITING : [];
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

export const trimDeclarations = (): Plugin => ({
  name: 'trim-declarations',
  enforce: 'pre',
  transform: { filter: { id: /src\/scene\/.*\.ts$/ }, handler: (source, id) => withoutEditorParts(id, source) },
  renderChunk(_, { modules }) {
    const user = Object.keys(modules).find((id) => THEIR_USERS.test(id) && modules[id].renderedLength > 0);
    if (user) this.error(`The player uses ${user}, which needs what build/player/trim.ts leaves out.`);
  },
});

/**
 * Parts of libraries that Plumb never calls but a bundler must keep, since a namespace or a class names them: Clipper's
 * other algorithms, the encoder of LZMA, and zod's JSON Schema and error messages. A schema is only ever described.
 */
const NEVER_CALLED = [
  /clipper2-ts\/dist\/(Minkowski|RectClip|Triangulation)\.js$/,
  /lzma1\/lib\/encoder\.js$/,
  /zod\/v4\/(core\/(json-schema-processors|to-json-schema)|locales\/en)\.js$/,
];

export const trimLibraries = (): Plugin => ({
  name: 'trim-libraries',
  transform: {
    filter: { id: NEVER_CALLED },
    handler(source, id) {
      const entries = parseSync(id, source).module.staticExports.flatMap((statement) => statement.entries);
      const names = entries.map(({ exportName }) => `nothing as ${exportName.name ?? 'default'}`);
      return `function nothing() {}\nexport { ${names.join(', ')} };`;
    },
  },
});
