import { signedArea } from '../../math/polygon';
import { clamp } from '../../math/portable';
import type { Vec2 } from '../../math/vec2';
import { type Cloth, clothNode } from '../../scene/kinds/cloth';
import { CLOTH_NODE } from '../../sim/blocks';
import { toScreen } from '../camera';
import { areaFigure, type Figure } from '../figure';
import { paintPin, PIN_RADIUS } from '../glyphs';
import { type DrawKind, GLYPH_MARGIN, type Moment, type PaintContext } from '../kind';
import { edgeColor, mixColors, paletteColor, withAlpha } from '../theme';
import { inPicture, traceLine, traceRing } from '../trace';

/** Nodes row by row, and for each whether its links to the right and downward are whole. */
interface Mesh {
  columns: number;
  nodes: Vec2[];
  right: boolean[];
  down: boolean[];
}

const SHADES = 12;
/** Finer meshes than this, in pixels, have fainter threads, which would otherwise darken them. */
const FINE_MESH = 5;

function readMesh(cloth: Cloth, { frame }: Moment): Mesh {
  const { columns, rows } = cloth;
  const running = frame?.select(cloth.id) && frame.size === columns * rows * CLOTH_NODE.size ? frame : null;
  const mesh: Mesh = { columns, nodes: [], right: [], down: [] };
  for (let node = 0; node < columns * rows; node++) {
    const [column, row, at] = [node % columns, Math.floor(node / columns), node * CLOTH_NODE.size];
    mesh.nodes.push(
      running
        ? [running.blended(at + CLOTH_NODE.x), running.blended(at + CLOTH_NODE.y)]
        : clothNode(cloth, column, row),
    );
    mesh.right.push(column < columns - 1 && (!running || running.latest(at + CLOTH_NODE.right) !== 0));
    mesh.down.push(row < rows - 1 && (!running || running.latest(at + CLOTH_NODE.down) !== 0));
  }
  return mesh;
}

/** Of the cell that has this node at its top left. */
const isWhole = ({ columns, right, down }: Mesh, node: number): boolean =>
  right[node] && down[node] && down[node + 1] && right[node + columns];

/** The corners of every cell whose four sides are whole, clockwise from its top left. */
function wholeCells(mesh: Mesh): Vec2[][] {
  const { columns, nodes } = mesh;
  const cells: Vec2[][] = [];
  for (let node = 0; node < nodes.length; node++) {
    if (isWhole(mesh, node))
      cells.push([nodes[node], nodes[node + 1], nodes[node + columns + 1], nodes[node + columns]]);
  }
  return cells;
}

/** What is left of each torn cell: the triangle between two whole sides that meet, if it has those. */
function frayedCells(mesh: Mesh): Vec2[][] {
  const { columns, nodes, right, down } = mesh;
  const cells: Vec2[][] = [];
  for (let node = 0; node < nodes.length - columns; node++) {
    if (node % columns === columns - 1 || isWhole(mesh, node)) continue;
    const corners = [node, node + 1, node + columns + 1, node + columns];
    const sides = [right[node], down[node + 1], right[node + columns], down[node]];
    const first = sides.findIndex((whole, side) => whole && sides[(side + 1) % 4]);
    if (first >= 0) cells.push([0, 1, 2].map((step) => nodes[corners[(first + step) % 4]]));
  }
  return cells;
}

/** The mesh without the links that have cloth on both sides. */
function hem(mesh: Mesh): Mesh {
  const bordering = (links: boolean[], across: number): boolean[] =>
    links.map((whole, node) => whole && !(isWhole(mesh, node) && isWhole(mesh, node - across)));
  return { ...mesh, right: bordering(mesh.right, mesh.columns), down: bordering(mesh.down, 1) };
}

/** Each unbroken run of links, along the rows and then down the columns. */
function threads({ columns, nodes, right, down }: Mesh): Vec2[][] {
  const runs = (whole: boolean[], stride: number): Vec2[][] =>
    nodes.flatMap((first, start) => {
      if (!whole[start] || whole[start - stride]) return [];
      const run = [first];
      for (let node = start; whole[node]; node += stride) run.push(nodes[node + stride]);
      return [run];
    });
  return [...runs(right, 1), ...runs(down, columns)];
}

/** Cells of one shade that follow each other along a row. Filling them as one outline is much quicker. */
interface Strip {
  top: Vec2[];
  bottom: Vec2[];
  /** Whether it is folded over, and so winds the other way. */
  reversed: boolean;
}

/** A cell that has lost area is taken to have turned from the light, as in a fold, and is shaded for it. */
function stripsByShade(cells: Vec2[][], restArea: number): Strip[][] {
  const byShade = Array.from({ length: SHADES }, (): Strip[] => []);
  for (const cell of cells) {
    const area = (signedArea(cell) * 2) / (cell.length - 2);
    const strips = byShade[Math.round(clamp(1 - Math.abs(area) / restArea, 0, 1) ** 0.6 * (SHADES - 1))] ?? [];
    const last = strips.at(-1);
    if (last?.reversed === area < 0 && last.top.at(-1) === cell[0] && last.bottom.at(-1) === cell[3]) {
      last.top.push(cell[1]);
      last.bottom.push(cell[2]);
    } else strips.push({ top: cell.slice(0, 2), bottom: cell.slice(2).reverse(), reversed: area < 0 });
  }
  return byShade;
}

function paintCells(context: PaintContext, cells: Vec2[][], restArea: number, color: string): void {
  const light = mixColors(color, '#ffffff', context.theme.dark ? 0.05 : 0.22);
  const dark = mixColors(color, '#141a26', 0.3);
  stripsByShade(cells, restArea).forEach((group, shade) => {
    if (group.length === 0) return;
    context.painter.begin();
    for (const { top, bottom, reversed } of group) {
      // All wound alike, or a strip folded over another would cancel it.
      traceRing(context, reversed ? bottom.concat(top.toReversed()) : top.concat(bottom.toReversed()));
    }
    context.painter.fill(mixColors(light, dark, shade / (SHADES - 1)));
  });
}

export const clothDrawing: DrawKind<Cloth> = {
  layer: 'matter',
  margin: GLYPH_MARGIN,
  paint(cloth, context) {
    const { painter, camera, theme } = context;
    const placed = readMesh(cloth, context);
    const mesh = { ...placed, nodes: placed.nodes.map((node) => toScreen(camera, node)) };
    const across = (cloth.width * camera.zoom) / (cloth.columns - 1);
    const down = (cloth.height * camera.zoom) / (cloth.rows - 1);
    if (!mesh.nodes.some(([x, y]) => inPicture(camera, x, y, 2 * (across + down) + PIN_RADIUS))) return;
    const color = cloth.color ?? paletteColor(cloth.id);
    const spacing = Math.min(across, down);
    paintCells(context, [...wholeCells(mesh), ...frayedCells(mesh)], across * down, color);
    painter.begin();
    for (const thread of threads(mesh)) traceLine(context, thread);
    painter.stroke(withAlpha(edgeColor(color, theme), spacing < FINE_MESH ? 0.2 : 0.5), 1);
    for (const [column, row] of [...cloth.pins, ...(cloth.bodyPins ?? []).map((pin) => pin.node)]) {
      const node = column < cloth.columns ? mesh.nodes[row * cloth.columns + column] : undefined;
      if (node) paintPin(context, node, clamp(spacing * 0.3, 1.5, PIN_RADIUS));
    }
  },
  figures(cloth, moment): Figure[] {
    if (!moment.frame?.select(cloth.id)) {
      const [right, bottom] = [cloth.columns - 1, cloth.rows - 1];
      return [
        areaFigure([
          clothNode(cloth, 0, 0),
          clothNode(cloth, right, 0),
          clothNode(cloth, right, bottom),
          clothNode(cloth, 0, bottom),
        ]),
      ];
    }
    const mesh = readMesh(cloth, moment);
    return [
      { rings: threads(hem(mesh)), radius: 0, filled: false },
      { rings: wholeCells(mesh), radius: 0, filled: true, inner: true },
    ];
  },
};
