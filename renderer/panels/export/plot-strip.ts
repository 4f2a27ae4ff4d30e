// The plots of a video, in rows under the scene. Sizes are in the pixels of the video's camera.
import { CanvasPainter } from '../../../src/draw/canvas-painter';
import { modelOf, pictureOf } from '../../../src/draw/plot/model';
import { paintChartPicture, shownPlots } from '../../../src/draw/readouts/plot';
import type { Theme } from '../../../src/draw/theme';
import type { LocalPlayback } from '../../../src/playback/local-playback';
import { addSamples } from '../../../src/playback/samples';
import type { Plot } from '../../../src/scene/kinds/plot';
import { objectsOfKind } from '../../../src/scene/scene';
import { keptRuns } from '../../../src/sim/measure/kept-runs';
import type { Readings } from '../../../src/sim/measure/readings';
import { Recorder } from '../../../src/sim/measure/recorder';
import type { Trace } from '../../../src/sim/measure/trace';
import { watchlistOf } from '../../../src/sim/measure/watchlist';
import { t } from '../../ui/i18n';

const FONT_SIZE = 12;
const MIN_WIDTH = 300;
const ROW_HEIGHT = 210;
/** Of the video's height. */
const MAX_SHARE = 0.6;

export class PlotStrip {
  /** Where the scene ends and the plots begin. */
  readonly top: number;
  private readonly plots: Plot[];
  private readonly recorder: Recorder;
  private readonly traces = new Map<string, Trace>();
  private readonly columns: number;
  private readonly cell: { width: number; height: number };

  /** `until` is the time at which the video ends. Make the strip before the run's first step. */
  constructor(
    private readonly playback: LocalPlayback,
    width: number,
    height: number,
    private readonly until: number,
  ) {
    this.plots = shownPlots(playback.scene);
    this.recorder = new Recorder(playback.timeline);
    this.recorder.setCurves(watchlistOf(playback.scene).curves);
    const rows = Math.max(1, Math.ceil(this.plots.length / Math.max(1, Math.floor(width / MIN_WIDTH))));
    this.columns = Math.ceil(this.plots.length / rows);
    this.cell = { width: width / this.columns, height: Math.min(ROW_HEIGHT, (MAX_SHARE * height) / rows) };
    this.top = height - rows * this.cell.height;
  }

  /** `context` is scaled to the camera's pixels, and the scene is already painted. */
  paint(context: OffscreenCanvasRenderingContext2D, theme: Theme, readings: Readings | null | undefined): void {
    const { cell, columns, top, playback, traces } = this;
    context.fillStyle = theme.paper;
    context.fillRect(0, top, columns * cell.width, Math.ceil(this.plots.length / columns) * cell.height);
    addSamples(traces, this.recorder.take(), playback.timeline.endTime);
    const { scene } = playback;
    const sources = {
      scene,
      traces,
      kept: keptRuns(objectsOfKind(scene, 'keptRun')),
      readings,
      theme,
      t,
      playing: true,
    };
    const surface = { painter: new CanvasPainter(context), theme, fontSize: FONT_SIZE, ...cell };
    this.plots.forEach((plot, index) => {
      const corner = { left: (index % columns) * cell.width, top: top + Math.floor(index / columns) * cell.height };
      paintChartPicture(pictureOf(plot, modelOf(plot, sources, { until: this.until })), { ...surface, ...corner });
    });
  }
}
