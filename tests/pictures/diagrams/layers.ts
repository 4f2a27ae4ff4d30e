// The folders and the direction of their imports, from the table that `npm run imports` enforces.
import { MAY_IMPORT } from '../../../build/import-rules.js';
import type { Box } from '../support/figure';
import { arrow, bottom, card, dashes, diagram, label, top } from './svg';

/** What each folder is for. One that is left out is drawn with its name alone. */
const NOTES = {
  'src/math': 'geometry',
  'src/scene': 'the document',
  'src/physics': 'the engine',
  'src/sim': 'runs a scene',
  'src/draw': 'painting',
  'src/playback': 'pacing, input',
  'src/formats': 'import, export',
  'src/bridge': 'IPC channels',
  'src/cli': 'command line',
  src: 'the library',
  main: 'windows, files',
  preload: 'exposes IPC',
  renderer: 'editor, player',
};

const [WIDTH, MARGIN, HEADER] = [900, 24, 64];
const NODE = { width: 118, height: 46, across: 130, down: 90 };
const STACK = { x: 716, width: 160, gap: 5 };

const rules: Record<string, string[]> = MAY_IMPORT;
const isInRenderer = (folder: string) => folder.startsWith('renderer/');
const folders = Object.keys(rules).filter((folder) => !isInRenderer(folder));
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

const importsOf = (folder: string) => rules[folder].filter((other) => other !== folder && folders.includes(other));

/** Less those that it reaches through another, which would only clutter the picture. */
const nearestImportsOf = (folder: string) =>
  importsOf(folder).filter((target) => !importsOf(folder).some((other) => importsOf(other).includes(target)));

const importersOf = (folder: string) => folders.filter((other) => nearestImportsOf(other).includes(folder));
const rowOf = (folder: string): number => Math.max(-1, ...importersOf(folder).map(rowOf)) + 1;

/** Each row is centred under the folders that import it, and the top one is sorted so that few arrows cross. */
function place(): Map<string, Box> {
  const boxes = new Map<string, Box>();
  const lean = (folder: string) => mean(nearestImportsOf(folder).map((target) => folders.indexOf(target)));
  for (let row = 0; boxes.size < folders.length; row++) {
    const members = folders.filter((folder) => rowOf(folder) === row);
    if (row === 0) members.sort((a, b) => lean(a) - lean(b));
    const above = [...new Set(members.flatMap(importersOf))].map((folder) => boxes.get(folder)!.x);
    const first = row === 0 ? MARGIN : mean(above) - (NODE.across * (members.length - 1)) / 2;
    members.forEach((folder, column) => {
      const { width, height, across, down } = NODE;
      boxes.set(folder, { x: Math.round(first + column * across), y: HEADER + row * down, width, height });
    });
  }
  return boxes;
}

/** Arrows that end on one box are spread along its top, in the order of their starts. */
function arrowsTo(folder: string, boxes: Map<string, Box>): string[] {
  const [x, y] = top(boxes.get(folder)!);
  const starts = importersOf(folder).map((other) => bottom(boxes.get(other)!));
  return starts
    .toSorted((a, b) => a[0] - b[0])
    .map((start, index) => arrow(start, [x + 26 * (index - (starts.length - 1) / 2), y - 1]));
}

const rendererImportsOf = (folder: string) => rules[folder].filter(isInRenderer);
const byReach = Object.keys(rules)
  .filter(isInRenderer)
  .toSorted((a, b) => rendererImportsOf(b).length - rendererImportsOf(a).length);

/** The editor's folders: the one that may import most, and then all that it may import. */
const layers = byReach.filter((folder) => folder === byReach[0] || rules[byReach[0]].includes(folder));

const outsideStack = (): string[] =>
  byReach
    .filter((folder) => !layers.includes(folder))
    .map(
      (folder) =>
        `${folder} stands apart: within renderer it may import only ${rendererImportsOf(folder).join(' and ')}.`,
    );

function stack(height: number): string[] {
  const pitch = Math.floor((height + STACK.gap) / layers.length);
  return layers.flatMap((folder, row) => {
    const box = { x: STACK.x, y: HEADER + row * pitch, width: STACK.width, height: pitch - STACK.gap };
    return card(box, 'accent', folder.slice('renderer/'.length));
  });
}

/** The single modules that a folder may import from one that is otherwise closed to it. */
function exceptions(): string[] {
  const isModule = (target: string) => !(target in rules) && folders.some((folder) => target.startsWith(`${folder}/`));
  return folders.flatMap((folder) => {
    const modules = rules[folder].filter(isModule);
    return modules.length > 0 ? [`${folder} may also import ${modules.join(' and ')}.`] : [];
  });
}

export function layersDiagram(): string {
  const boxes = place();
  const foot = Math.max(...[...boxes.values()].map((box) => bottom(box)[1]));
  const notes = [...outsideStack(), ...exceptions()];
  const height = foot + 2 * MARGIN + 18 * notes.length;
  return diagram('The layers of the code', WIDTH, height, [
    label([MARGIN, 30], 'The layers', 'heading', 'start'),
    label(
      [MARGIN, 49],
      'A folder may import those that its arrows lead to, directly or through others.',
      'note',
      'start',
    ),
    ...folders.flatMap((folder) => arrowsTo(folder, boxes)),
    ...folders.flatMap((folder) => {
      const lines = [folder === 'src' ? 'src/library' : folder, NOTES[folder]].filter(Boolean);
      return card(boxes.get(folder)!, folder === 'renderer' ? 'accent' : 'plain', ...lines);
    }),
    ...notes.map((note, row) => label([MARGIN, foot + MARGIN + 13 + 18 * row], note, 'note', 'start')),
    dashes([STACK.x - 26, 18], [STACK.x - 26, height - 18]),
    label([STACK.x, 30], 'Inside renderer', 'heading', 'start'),
    label([STACK.x, 49], 'Imports go downward.', 'note', 'start'),
    ...stack(height - HEADER - MARGIN),
  ]);
}
