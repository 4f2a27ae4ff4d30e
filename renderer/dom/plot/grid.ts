// All of a scene's plots, side by side or in rows, with one cursor between them.
import type { Pointing } from '../../../src/draw/plot/reading';
import { shownPlots } from '../../../src/draw/readouts/plot';
import { keptRunKind, type SavedRun } from '../../../src/scene/kinds/kept-run';
import { objectsOfKind } from '../../../src/scene/scene';
import { keptRuns, runToKeep } from '../../../src/sim/measure/kept-runs';
import { element } from '../element';
import type { PlotHost, PlotState } from './host';
import { iconButton } from './parts';
import { PlotView } from './view';

/** In text sizes: the least room that a plot is given, and the room in which its text starts to grow. */
const LEAST = { width: 24, height: 16 };
const ROOMY = { width: 40, height: 24 };
const FONT_SIZE = { usual: 11, most: 22 };
const BEST_ASPECT = 1.7;

/** The plots are as large as they can be. Those that do not fit `across` are scrolled to. */
export function gridOf(count: number, width: number, height: number, text: number): { rows: number; across: number } {
  const most = Math.max(1, Math.floor(width / (LEAST.width * text)));
  let best = { rows: 1, across: 1, shown: 0, size: 0 };
  for (let rows = 1; rows === 1 || (rows <= count && height / rows >= LEAST.height * text); rows++) {
    const across = Math.max(1, Math.min(most, Math.ceil(count / rows)));
    const [shown, size] = [Math.min(count, rows * across), Math.min(width / across / BEST_ASPECT, height / rows)];
    if (shown > best.shown || (shown === best.shown && size > best.size)) best = { rows, across, shown, size };
  }
  return { rows: best.rows, across: best.across };
}

export class PlotGrid {
  readonly element = element('div', { class: 'plots' });
  readonly views = new Map<string, PlotView>();
  private readonly slots = new Map<string, HTMLElement>();
  private readonly observer = new ResizeObserver(() => this.paint());
  /** The runs that were kept here, and are not in the scene. */
  private kept: SavedRun[] = [];
  private pointing?: Pointing & { plotId: string };
  private state?: PlotState;
  private request?: number;

  constructor(private readonly host: PlotHost) {}

  /** Call it whenever anything changes: traces grow in place. */
  show(state: PlotState): void {
    if (!this.state) this.observer.observe(this.element);
    this.state = state;
    this.paint();
  }

  /** Where a host may put buttons of its own in a plot's head. */
  slotOf(plotId: string): HTMLElement {
    if (!this.slots.has(plotId)) this.slots.set(plotId, element('div', { class: 'plot-tools' }));
    return this.slots.get(plotId)!;
  }

  /** Lays the present curves under those of later runs. */
  keep(label?: string): void {
    if (!this.state?.traces.size) return;
    const { t } = this.host;
    const run = runToKeep(this.state.traces, [...objectsOfKind(this.state.scene, 'keptRun'), ...this.kept]);
    const name = label ?? t('Run {{number}}', { number: run.number });
    this.kept.push(keptRunKind.schema.parse({ id: `kept-${run.number}`, kind: 'keptRun', name, number: run.number }));
    this.kept.at(-1)!.curves = run.curves;
    this.repaint();
  }

  /** Until it is next shown. */
  destroy(): void {
    this.observer.disconnect();
    this.state = undefined;
  }

  private repaint(): void {
    this.request ??= requestAnimationFrame(() => this.paint());
  }

  private addView(plotId: string): PlotView {
    const { t, keepsRuns } = this.host;
    const point = (pointing?: Pointing): void => {
      this.pointing = pointing && { ...pointing, plotId };
      this.repaint();
    };
    const discard = (): void => {
      this.kept = [];
      this.repaint();
    };
    const slot = this.slotOf(plotId);
    if (keepsRuns) {
      slot.replaceChildren(
        iconButton('keep', t('Keep this run'), () => this.keep()),
        iconButton('discard', t('Discard the kept runs'), discard),
      );
    }
    const view = new PlotView(this.host, { point, repaint: () => this.repaint() }, slot);
    this.views.set(plotId, view);
    return view;
  }

  private paint(): void {
    const { state, views, pointing, element: grid, host } = this;
    cancelAnimationFrame(this.request ?? 0);
    this.request = undefined;
    if (!state) return;
    const plots = shownPlots(state.scene);
    const isNew = views.size > 0 && plots.length > views.size;
    for (const id of views.keys()) if (!plots.some((plot) => plot.id === id)) views.delete(id);
    const shown = plots.map(({ id }) => views.get(id) ?? this.addView(id));
    if (shown.length !== grid.children.length || shown.some((view, index) => view.element !== grid.children[index]))
      grid.replaceChildren(...shown.map((view) => view.element));

    const { offsetWidth: width, offsetHeight: height } = grid;
    const least = state.fontSize ?? FONT_SIZE.usual;
    const { rows, across } = gridOf(plots.length, width, height, least);
    const roomy = Math.floor(Math.min(width / across / ROOMY.width, height / rows / ROOMY.height));
    const fontSize = Math.max(least, Math.min(FONT_SIZE.most, roomy));
    grid.style.gridTemplate = `repeat(${rows}, minmax(0, 1fr)) / repeat(${Math.ceil(plots.length / rows) || 1}, ${100 / across}%)`;
    grid.style.gridAutoFlow = rows * across < plots.length ? 'column' : 'row';
    grid.style.fontSize = `${fontSize}px`;

    const kept = keptRuns([...objectsOfKind(state.scene, 'keptRun'), ...this.kept]);
    plots.forEach((plot, index) => {
      const isPointed = pointing?.isTime || pointing?.plotId === plot.id;
      shown[index].show(plot, { ...state, t: host.t, kept, fontSize, pointing: isPointed ? pointing : undefined });
      if (!host.keepsRuns) return;
      const [keep, discard] = this.slotOf(plot.id).children as Iterable<HTMLElement>;
      keep.hidden = plot.curves.length === 0;
      discard.hidden = keep.hidden || this.kept.length === 0;
    });
    for (const view of shown) view.paint();
    if (isNew) grid.scrollTo({ left: grid.scrollWidth });
  }
}
