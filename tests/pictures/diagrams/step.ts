// One step, in the order of src/sim/systems/index.ts, src/physics/solver.ts and the kernel's step/advance.ts.
import type { Box } from '../support/figure';
import { arrow, bottom, card, dashes, diagram, label, left, right, type Tone, top } from './svg';

const BEFORE = [
  ['Input', 'grabs; rules for keys and clicks'],
  ['Drives and players', 'paths, formulas and controls'],
  ['Motors', 'those that keys run'],
  ['World edges', 'stop a player at a wall'],
  ['Merging', 'bodies that are about to meet'],
];

const ENGINE = [
  ['Find contacts', 'broad phase, then narrow phase'],
  ['Build islands', 'bodies that touch or are joined'],
  ['Plan each island', 'its substeps and its tolerance'],
  ['Advance each island', 'free motion, or as shown below'],
  ['Check the paths', 'advance again after a surprise'],
  ['Sense and sleep', 'sensors; islands that are at rest'],
];

const AFTER = [
  ['Particles and drives', 'advance; speed limits apply'],
  ['Touches and edges', 'find the events of the step'],
  ['Merging and emitters', 'remove and make bodies'],
  ['Variables and rules', 'act on the events'],
  ['Trails and camera', 'follow the outcome'],
];

const SUBSTEP = [
  ['Kick', 'applied forces', 'change velocities'],
  ['Solve', 'contacts, joints,', 'ropes and cloth'],
  ['Bounce', 'each at its instant', 'within the drift'],
  ['Drift', 'x += v·h, then', 'new forces'],
  ['Finish the step', 'solve velocities;', 'remove overlap'],
];

const [WIDTH, MARGIN, HEADER] = [900, 24, 48];
const ROW = { width: 244, height: 46, across: 304, down: 64 };
const PHASE = { y: 488, width: 148, height: 68, across: 176 };

const cell = (column: number, row: number): Box => ({
  x: MARGIN + column * ROW.across,
  y: HEADER + row * ROW.down,
  width: ROW.width,
  height: ROW.height,
});

const phase = (index: number): Box => ({ ...PHASE, x: MARGIN + index * PHASE.across });

function list(column: number, heading: string, tone: Tone, items: string[][]): string[] {
  return [
    label([top(cell(column, 0))[0], HEADER - 14], heading, 'heading'),
    ...items.flatMap((lines, row) => card(cell(column, row), tone, ...lines)),
    ...items.slice(1).map((_, row) => arrow(bottom(cell(column, row)), top(cell(column, row + 1)))),
  ];
}

/** From the last of a column's items to the first of the next column. */
function onward(column: number, items: string[][]): string {
  const [from, to] = [right(cell(column, items.length - 1)), left(cell(column + 1, 0))];
  const between = (from[0] + to[0]) / 2;
  return arrow(from, [between, from[1]], [between, to[1]], to);
}

export function stepDiagram(): string {
  const [first, last] = [bottom(phase(0)), bottom(phase(SUBSTEP.length - 2))];
  const loop = last[1] + 22;
  return diagram('One step of a simulation', WIDTH, loop + 38, [
    ...list(0, '1. Systems, before', 'plain', BEFORE),
    onward(0, BEFORE),
    ...list(1, '2. The engine', 'accent', ENGINE),
    onward(1, ENGINE),
    ...list(2, '3. Systems, after', 'plain', AFTER),
    dashes([MARGIN, PHASE.y - 48], [WIDTH - MARGIN, PHASE.y - 48]),
    label([WIDTH / 2, PHASE.y - 16], 'Advancing an island with contacts or joints', 'heading'),
    ...SUBSTEP.flatMap((lines, index) => card(phase(index), 'accent', ...lines)),
    ...SUBSTEP.slice(1).map((_, index) => arrow(right(phase(index)), left(phase(index + 1)))),
    arrow(last, [last[0], loop], [first[0], loop], first),
    label([(first[0] + last[0]) / 2, loop + 20], 'once for each substep, of length h'),
  ]);
}
