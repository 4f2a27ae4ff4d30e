import { isBuiltin } from 'node:module';
import path from 'node:path/posix';
import { parseSync, Visitor } from 'vite';

const core = ['src/math', 'src/scene', 'src/physics', 'src/sim'];

const belowRenderer = [...core, 'src/draw', 'src/playback', 'src/formats', 'src/bridge', 'examples', 'out'];

/** The editor's folders, from the bottom up. Each may import those before it. */
const layers = [
  'host',
  'dom',
  'ui',
  'editor',
  'playback',
  'commands',
  'tools',
  'fields',
  'kinds',
  'pointer',
  'viewport',
  'desktop',
  'panels',
  'menus',
].map((name) => `renderer/${name}`);

/** What each folder may import besides itself. The first row that holds a file is the one that applies. */
export const MAY_IMPORT = {
  'src/math': [],
  'src/scene': ['src/math'],
  'src/physics': ['src/math'],
  'src/sim': core,
  'src/draw': core,
  'src/playback': [...core, 'src/draw'],
  'src/formats': [...core, 'src/draw', 'out'],
  'src/bridge': ['src/scene/message'],
  'src/cli': [...core, 'src/draw', 'src/playback', 'src/formats', 'out', 'package.json', 'main/files'],
  src: [...core, 'src/draw', 'src/formats'],
  // The main process knows files, not physics.
  main: ['src/bridge', 'src/scene/message', 'src/scene/limits', 'src/scene/file/comments', 'build/icon.png'],
  preload: ['src/bridge'],
  'renderer/host': ['src/bridge', 'src/scene/message'],
  ...Object.fromEntries(
    layers.slice(1).map((layer, below) => [layer, [...belowRenderer, ...layers.slice(0, below + 1)]]),
  ),
  // An exported page has no editor.
  'renderer/player': [
    ...core,
    'src/draw',
    'src/playback',
    'src/formats/page',
    'src/formats/page-packing',
    'renderer/dom',
    'renderer/ui/styles/tokens.css',
  ],
  renderer: belowRenderer,
};

/** Packages and modules that only some folders may import, or that some may not. */
const CONFINED = [
  { what: (target) => /^(react-)?konva\b/.test(target), to: ['renderer/viewport'] },
  { what: (target) => target === 'electron', to: ['main', 'preload'] },
  { what: isBuiltin, to: ['main', 'src/cli'] },
  // The engine has one door, its index.
  { what: (target) => /^src\/physics\/(?!index$)/.test(target), to: ['src/physics'] },
  { what: (target) => target === 'renderer/host/bridge', to: ['renderer/host'] },
  {
    what: (target) => /^react\b/.test(target),
    to: ['renderer'],
    except: ['renderer/editor', 'renderer/tools', 'renderer/pointer'],
  },
];

const isWithin = (file, folders) => folders.some((folder) => file === folder || file.startsWith(`${folder}/`));

function mayImport(file, specifier) {
  const isLocal = specifier.startsWith('.');
  const target = isLocal ? path.join(path.dirname(file), specifier.replace(/\?.*/, '')) : specifier;
  const breaks = ({ what, to, except = [] }) => what(target) && (!isWithin(file, to) || isWithin(file, except));
  if (CONFINED.some(breaks)) return false;
  const home = Object.keys(MAY_IMPORT).find((folder) => isWithin(file, [folder]));
  return !isLocal || isWithin(target, [home, ...MAY_IMPORT[home]]);
}

/** A sentence for each thing in the source that its folder may not do. `file` is relative to the project. */
export function faultsIn(file, source) {
  const faults = [];
  const report = ({ start }, text) => faults.push(`${file}:${source.slice(0, start).split('\n').length}: ${text}`);
  const checkImport = (node) => {
    const specifier = node.source?.value;
    if (typeof specifier === 'string' && !mayImport(file, specifier)) report(node, `may not import ${specifier}`);
  };
  // Engines round powers differently, and the core must give the same bits everywhere.
  const checkOperator = (node) => {
    if (node.operator.startsWith('**') && isWithin(file, core)) {
      report(node, 'may not use **; multiply, or use pow of src/math/portable');
    }
  };
  new Visitor({
    ImportDeclaration: checkImport,
    ImportExpression: checkImport,
    ExportAllDeclaration: checkImport,
    ExportNamedDeclaration: checkImport,
    BinaryExpression: checkOperator,
    AssignmentExpression: checkOperator,
  }).visit(parseSync(file, source).program);
  return faults;
}
