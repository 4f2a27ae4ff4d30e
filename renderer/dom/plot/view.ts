// One plot with its legend, cursor, figures and fit, as the editor and an exported page both show it.
import { type Figure, figuresOf } from '../../../src/draw/plot/figures';
import type { Line, PlotSources } from '../../../src/draw/plot/lines';
import type { Frame } from '../../../src/draw/plot/marks';
import { modelOf, type PlotModel, type Viewing, zoomWithin } from '../../../src/draw/plot/model';
import {
  isFollowed,
  isTimed,
  placeAt,
  type Pointing,
  readingOf,
  sampleOf,
  withCursors,
} from '../../../src/draw/plot/reading';
import { plotRows } from '../../../src/draw/plot/rows';
import { formatReading } from '../../../src/draw/text';
import { csvRow, markedForSpreadsheets } from '../../../src/formats/csv';
import type { FitModel } from '../../../src/scene/kinds/fit-models';
import type { Plot } from '../../../src/scene/kinds/plot';
import type { Range } from '../../../src/sim/measure/analysis';
import { isGone } from '../../../src/sim/systems/formulas/gone';
import { element } from '../element';
import { showChart } from './canvas';
import { type ChartControls, listenToKeys, listenToPointer } from './gestures';
import type { PlotChange, PlotHost, PlotState } from './host';
import { iconButton, setText, showFigures, showLegend } from './parts';
import { SlowFit } from './slow-fit';

/** With more lines than this, the legend gives the value of the picked one alone. */
const MAX_READ_OUT = 3;

const FITS: Record<FitModel, { title: string }> = {
  line: { title: 'Straight line' },
  parabola: { title: 'Parabola' },
  power: { title: 'Power law' },
  exponential: { title: 'Exponential' },
  dampedSine: { title: 'Damped sine' },
};

export interface ViewState extends PlotState, PlotSources {
  fontSize: number;
  pointing?: Pointing;
}

/** What a view asks of the grid that holds it. */
export interface Siblings {
  point(pointing: Pointing | undefined): void;
  repaint(): void;
}

export class PlotView {
  readonly element = element('section', { class: 'plot' });
  /** As it was last shown, with what the view remembers. */
  plot!: Plot;
  model!: PlotModel;
  private readonly name = element('h3');
  private readonly legend = element('div', { class: 'plot-entries' });
  private readonly canvas = element('canvas');
  private readonly chart = element('div', { class: 'chart', role: 'slider', tabindex: '0' }, this.canvas);
  private readonly point = element('span', { class: 'plot-point' });
  private readonly notice = element('p', { role: 'status' });
  private readonly figures = element('dl', { class: 'plot-figures' });
  private readonly parameters = element('dl', { class: 'plot-figures plot-fit' });
  private readonly fitPicker = element('select', { class: 'plot-fit-picker' });
  private readonly buttons;
  private readonly viewing: Viewing = {};
  private readonly slowFit?: SlowFit;
  private saved?: Plot;
  private unsaved: PlotChange = {};
  private dragged?: Range;
  private state!: ViewState;
  private frame?: Frame;

  /** `extras` are further buttons. */
  constructor(
    private readonly host: PlotHost,
    private readonly siblings: Siblings,
    extras: HTMLElement,
  ) {
    const { t } = host;
    this.slowFit = host.solveFit && new SlowFit(host.solveFit, () => siblings.repaint());
    const controls = this.controls();
    this.buttons = {
      zoomIn: iconButton('zoomIn', t('Zoom to the chosen range'), () => controls.zoom(this.plot.range)),
      clear: iconButton('clear', t('Clear the chosen range'), () => controls.choose(undefined, true)),
      zoomOut: iconButton('zoomOut', t('Show the whole plot'), () => controls.zoom(undefined)),
      residuals: iconButton('residuals', t('Residuals'), () =>
        this.changeFit({ residuals: !this.plot.fit?.residuals }),
      ),
      save: iconButton('save', t('Export CSV…'), () => host.save?.(`${this.model.title}.csv`, this.csv())),
    };
    const { save, ...others } = this.buttons;
    const fits = Object.entries(FITS).map(([value, { title }]) => element('option', { value }, t(title)));
    this.fitPicker.append(element('option', { value: '' }, t('No fit')), ...fits);
    this.fitPicker.setAttribute('aria-label', t('Fit'));
    this.fitPicker.hidden = host.fits === false;
    this.fitPicker.addEventListener('change', () => {
      const model = this.fitPicker.value as FitModel | '';
      if (model) this.changeFit({ model, line: this.model.focus?.key });
      else this.change({ fit: undefined });
    });
    this.legend.addEventListener('click', ({ target }) => this.pick((target as Element).closest('button')?.value));
    listenToPointer(this.chart, controls);
    listenToKeys(this.chart, controls);
    const tools = element('div', { class: 'plot-tools' }, ...Object.values(others), this.fitPicker, save, extras);
    this.element.append(
      element(
        'header',
        { class: 'plot-head' },
        tools,
        element('div', { class: 'plot-legend' }, this.name, this.legend),
      ),
      element('div', { class: 'plot-body' }, this.chart, this.point, this.notice),
      this.figures,
      this.parameters,
    );
  }

  csv(): string {
    return markedForSpreadsheets(plotRows(this.model, this.host.t).map(csvRow).join(''));
  }

  show(saved: Plot, state: ViewState): void {
    // A zoom means nothing along another axis.
    const across = (plot?: Plot): string => JSON.stringify([plot?.against, plot?.xAxis, !plot?.histogram]);
    if (across(saved) !== across(this.saved)) this.viewing.zoom = undefined;
    const chosen = (plot?: Plot): string => JSON.stringify([plot?.range, plot?.fit]);
    if (chosen(saved) !== chosen(this.saved)) this.unsaved = {};
    [this.saved, this.state] = [saved, state];
    const plot = (this.plot = { ...saved, ...this.unsaved });
    if (this.host.fits === false) plot.fit = undefined;
    if (plot.range && !(plot.range[0] < plot.range[1])) plot.range = undefined;
    const sources = { ...state, fitLater: this.slowFit?.ask };
    const model = (this.model = modelOf(plot, sources, { ...this.viewing, pickedRun: state.pickedRun }));
    this.slowFit?.settle();
    const { t } = this.host;
    this.element.dataset.plot = plot.id;
    this.element.setAttribute('aria-label', t('Plot: {{title}}', { title: model.title }));
    this.showHead();
    this.showFigures();
    const [text, look] = this.noticeOf() ?? [''];
    setText(this.notice, text);
    this.notice.className = `plot-notice ${look ?? ''}`;
  }

  /** Comes after every view has been shown, so that the page is laid out only once. */
  paint(): void {
    const { model, state } = this;
    const chosen = this.dragged ?? this.plot.range;
    // Shading all that is in view would mark nothing.
    const chart = {
      ...withCursors(model, state.pointing, state.time),
      chosen: chosen === this.viewing.zoom ? undefined : chosen,
    };
    this.frame = showChart(this.canvas, chart, state.theme, state.fontSize);
  }

  private showHead(): void {
    const { plot, model, buttons, viewing } = this;
    const { pointing, time, pickedRun, t } = this.state;
    const { lines, focus } = model;
    setText(this.name, plot.name ?? '');
    this.name.hidden = !plot.name;
    const listed = lines.filter((line) => line.curve?.run === undefined || pickedRun === undefined || line === focus);
    const read = (line: Line): string => {
      const sample = sampleOf(model, line, pointing, time);
      return sample === undefined ? '' : readingOf(model, line, sample);
    };
    // Only a curve against time is read in the legend, where its room is kept, so that pointing moves nothing.
    const isInLegend = (line: Line): boolean =>
      model.againstTime &&
      line.curve !== undefined &&
      line.trace.length > 0 &&
      (line === focus || (lines.length <= MAX_READ_OUT && isFollowed(line)));
    showLegend(
      this.legend,
      listed.map((line) => ({ line, isPicked: line === focus, reading: isInLegend(line) ? read(line) : undefined })),
    );
    const reading = focus ? read(focus) : '';
    setText(this.point, focus && isInLegend(focus) ? '' : reading);
    buttons.zoomIn.hidden = !plot.range || plot.range === viewing.zoom;
    buttons.clear.hidden = !plot.range;
    buttons.zoomOut.hidden = !viewing.zoom;
    buttons.residuals.hidden = !plot.fit;
    buttons.residuals.setAttribute('aria-pressed', String(plot.fit?.residuals));
    buttons.save.hidden = !this.host.save;
    buttons.save.disabled = lines.every(({ trace }) => trace.length === 0);
    // Setting it would close its list in some browsers.
    if (this.fitPicker.value !== (plot.fit?.model ?? '')) this.fitPicker.value = plot.fit?.model ?? '';

    const sample = focus && sampleOf(model, focus, pointing, time);
    const at = sample === undefined ? model.whole[0] : focus!.trace.x[sample];
    const spoken =
      model.againstTime && focus?.curve && reading ? `${formatReading(at, model.xUnit)}, ${reading}` : reading;
    const values = {
      label: model.title || t('Plot'),
      valuemin: model.whole[0],
      valuemax: model.whole[1],
      valuenow: at || 0,
      valuetext: spoken || '–',
    };
    for (const [name, value] of Object.entries(values)) this.chart.setAttribute(`aria-${name}`, String(value));
  }

  private showFigures(): void {
    const { plot, state } = this;
    const { focus, fit, xUnit } = this.model;
    const { t } = state;
    const range = this.dragged ?? plot.range;
    const [from, to] = (range ?? []).map((end) => formatReading(end, xUnit, 3));
    const chosen: Figure[] = range ? [[t('Chosen range'), t('{{from}} to {{to}}', { from, to })]] : [];
    const isChanging = (state.playing && focus?.style !== 'points') || this.dragged !== undefined;
    const isShown = focus && !state.compact;
    showFigures(
      this.figures,
      isShown ? [...figuresOf(focus, range, plot.id, state), ...(fit ? [] : chosen)] : [],
      isChanging,
    );
    showFigures(
      this.parameters,
      fit ? [[t('Fit'), fit.equation, fit.filled], ...fit.figures, ...chosen] : [],
      isChanging,
    );
    this.element.classList.toggle('fitted', Boolean(fit));
  }

  private noticeOf(): [text: string, look?: 'fault' | 'aside'] | undefined {
    const { plot, host } = this;
    const { lines, misfit } = this.model;
    const { readings, filling, t } = this.state;
    for (const formula of [plot.against, ...plot.curves.map((curve) => curve.formula)]) {
      const mistake = readings?.mistakes.get(formula);
      // The curve of a body that is gone is still worth seeing.
      if (mistake)
        return [
          host.explain?.(formula, mistake) ?? t(mistake.template, mistake.values),
          isGone(mistake) ? 'aside' : 'fault',
        ];
    }
    if (lines.length === 0)
      return [plot.series.length > 0 ? t('Nothing to show yet.') : t('Add a curve in this plot’s settings.')];
    if (filling && plot.curves.length > 0) return [t('Replaying the run to fill this in…')];
    if (misfit) return [t(misfit.template, misfit.values), 'aside'];
    if (lines.some(({ trace }) => trace.length > 0)) return undefined;
    return [plot.curves.length + plot.populations.length > 0 ? t('Press Play to draw it.') : t('Nothing to show yet.')];
  }

  private change(change: PlotChange): void {
    const { host, plot } = this;
    // The scene may take a moment to come back changed, and the view must not flicker meanwhile.
    this.unsaved = { ...this.unsaved, ...change };
    host.change?.(plot.id, change);
    this.siblings.repaint();
  }

  private changeFit(change: Partial<Plot['fit']>): void {
    this.change({ fit: { model: 'line', residuals: false, ...this.plot.fit, ...change } });
  }

  private pick(key: string | undefined): void {
    const line = this.model.lines.find((each) => each.key === key);
    if (!line || line === this.model.focus) return;
    this.viewing.picked = key;
    this.host.picked?.(line);
    if (this.plot.fit) this.changeFit({ line: key });
    this.siblings.repaint();
  }

  private controls(): ChartControls {
    const isTime = (): boolean => isTimed(this.model, this.model.focus);
    const point = (place?: number): void => {
      // The next key may come before the next paint.
      this.state.pointing = place === undefined ? place : { place, isTime: isTime() };
      this.siblings.point(this.state.pointing);
    };
    return {
      frame: () => this.frame,
      trace: () => this.model.focus?.trace,
      placeAt: (x, y) => this.frame && placeAt(this.model, this.frame, x, y),
      place: () => this.state.pointing?.place ?? (isTime() ? this.state.time : undefined),
      point,
      go: (place) => {
        point(place);
        const ends = Array.from(this.state.traces.values(), ({ time, length }) => time[length - 1] ?? 0);
        if (isTime() && this.state.time !== undefined)
          this.host.seek?.(Math.max(0, Math.min(place, Math.max(...ends))));
      },
      choose: (range, isFinal) => {
        this.dragged = isFinal ? undefined : range;
        if (isFinal && String(range) !== String(this.plot.range)) this.change({ range });
        this.siblings.repaint();
      },
      zoom: (range) => {
        this.viewing.zoom = range && zoomWithin(this.model, range);
        this.siblings.repaint();
      },
    };
  }
}
