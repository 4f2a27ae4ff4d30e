import { type Camera, fitCamera, toWorldPoint } from '../../draw/camera';
import { clearOfCards, subjectBounds } from '../../draw/framing';
import type { Hud } from '../../draw/hud/hud';
import type { Moment } from '../../draw/kind';
import { wrapText } from '../../draw/text';
import { followingCamera, paintBackdrop, backgroundTheme } from '../../draw/surroundings/backdrop';
import { readHud } from '../../draw/hud/read';
import { paintVeil } from '../../draw/surroundings/rectangles';
import { paintObjects, paintOrder, paintScreenCards } from '../../draw/paint';
import { THEMES, withAlpha } from '../../draw/theme';
import { packRgb } from '../../scene/color';
import type { Vec2 } from '../../math/vec2';
import type { Scene } from '../../scene/scene';
import { Cells, type ColorMode, textColumns } from './cells';
import { PIXELS_PER_DOT, Raster } from './raster';

const [INK, MUTED, PAPER, DANGER] = (['ink', 'muted', 'paper', 'danger'] as const).map((key) =>
  packRgb(THEMES.dark[key]),
);
const GOOD = 0x6fd39a;
/** `wrapText` measures in text sizes, of which a cell is about this much. */
const CELL_WIDTH = 0.45;

/** A run in a terminal of one size: a line of scores, and under it the scene. */
export class TerminalView {
  private readonly cells: Cells;
  private readonly raster: Raster;
  private camera: Camera;

  constructor(
    private readonly scene: Scene,
    columns: number,
    rows: number,
    mode: ColorMode,
  ) {
    this.cells = new Cells(columns, rows, mode);
    this.raster = new Raster(columns, 2 * (rows - 1));
    const design: Moment = { scene, frame: null };
    const [width, height] = [this.raster.width * PIXELS_PER_DOT, this.raster.height * PIXELS_PER_DOT];
    this.camera = clearOfCards({
      ...design,
      camera: fitCamera(subjectBounds(design), width, height, 1.5 * PIXELS_PER_DOT),
    });
  }

  /** The point of the world in the middle of a cell. */
  pointAt(column: number, row: number): Vec2 {
    return toWorldPoint(this.camera, [(column + 0.5) * PIXELS_PER_DOT, (2 * row - 1) * PIXELS_PER_DOT]);
  }

  /** What to send to the terminal to show this moment. `status` stands at the top right. */
  render({ frame, readings }: Moment, status: string[]): string {
    const { scene, raster, cells } = this;
    this.camera = followingCamera(this.camera, { scene, frame });
    const theme = backgroundTheme(scene.world, THEMES.dark);
    const context = { scene, frame, readings, painter: raster, camera: this.camera, theme, withoutImages: true };
    const hud = readHud(context);
    raster.clear(theme.background);
    paintBackdrop(context);
    paintObjects(context, paintOrder(scene, context.frame));
    paintScreenCards(context);
    if (hud.flash) paintVeil(context, withAlpha(hud.flash.color, hud.flash.strength / 2));
    cells.drawDots(raster.dots, 1);
    for (const { text, column, row, color } of raster.labels) cells.drawText(text, column, row + 1, color);
    this.drawHud(hud, status);
    return cells.changes();
  }

  private drawHud({ scores, message, typing, ending, notices }: Hud, status: string[]): void {
    const { cells } = this;
    const counts = scores.map(({ label, value }) => ` ${label} ${value} `).join(' ');
    cells.drawText(' '.repeat(cells.columns), 0, 0, INK, PAPER);
    // Where room is short the first hints go, so that the way out is the last to be lost.
    const room = cells.columns - textColumns(counts) - 2;
    const help =
      status.map((_, first) => status.slice(first).join('  ')).find((text) => textColumns(text) <= room) ?? '';
    cells.drawText(help, cells.columns - textColumns(help) - 1, 0, MUTED, PAPER);
    cells.drawText(counts, 0, 0, INK, PAPER);
    notices.forEach((notice, index) => cells.drawText(notice, 1, cells.rows - 1 - index, MUTED));
    if (ending) {
      const middle = Math.floor(cells.rows / 2) - 1;
      const words = ending.words ? this.wrap(ending.words) : [];
      const lines = ['', ending.title, ...words, ending.hint, ''];
      return this.drawBox(lines, middle - 1, (index) => (index === 1 ? (ending.won ? GOOD : DANGER) : INK));
    }
    if (message?.shown) this.drawBox(this.wrap(message.shown), 2, () => INK);
    if (typing) this.drawTyping(typing);
  }

  private wrap(text: string): string[] {
    return wrapText(text, (this.cells.columns - 6) * CELL_WIDTH);
  }

  private drawBox(lines: string[], top: number, inkOf: (index: number) => number): void {
    const { cells } = this;
    const width = Math.max(...lines.map(textColumns)) + 4;
    lines.forEach((line, index) => {
      cells.drawText(' '.repeat(width), Math.floor((cells.columns - width) / 2), top + index, INK, PAPER);
      cells.drawText(line, Math.floor((cells.columns - textColumns(line)) / 2), top + index, inkOf(index), PAPER);
    });
  }

  /** One line, which slides so that the next letter stays in view. */
  private drawTyping({ done, rest, mistaken }: NonNullable<Hud['typing']>): void {
    const { cells } = this;
    const row = cells.rows - 1;
    const start = Math.min(2, Math.floor(cells.columns / 3) - textColumns(done));
    const cursor = start + textColumns(done);
    cells.drawText(' '.repeat(cells.columns), 0, row, INK, PAPER);
    cells.drawText(done, start, row, GOOD, PAPER);
    const [letter] = rest;
    // Without colour, only brackets can show which letter is next.
    const next = cells.mode === 'none' ? `[${letter}]` : letter;
    cells.drawText(next + rest.slice(letter.length), cursor, row, INK, PAPER);
    cells.drawText(next, cursor, row, PAPER, mistaken ? DANGER : INK);
  }
}
