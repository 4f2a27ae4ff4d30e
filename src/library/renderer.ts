// The entry `plumb/draw`.
import type { Bounds } from '../math/bounds';
import { type Camera, fitCamera, toScreen, toWorldPoint } from '../draw/camera';
import { type Bitmap, type CanvasContext, CanvasPainter } from '../draw/canvas-painter';
import { subjectBounds } from '../draw/framing';
import { paintStill } from '../draw/still';
import { followingCamera } from '../draw/surroundings/backdrop';
import { THEMES } from '../draw/theme';
import { everyLevel } from '../scene/levels';
import { objectsOfKind, type Scene } from '../scene/scene';
import { FrameView } from '../sim/frame';
import type { Readings } from '../sim/measure/readings';
import { watchlistOf } from '../sim/measure/watchlist';
import { checkedNumber, checkedVector, checkOptions, wrongSort } from './arguments';
import type * as Public from './draw';
import type { Simulation } from './plumb';
import { VIEW, type View } from './view';

// The core is checked without the DOM's types.
declare const Image: new () => Bitmap & { src: string; decode(): Promise<void> };

async function loadInPage(source: string): Promise<Bitmap> {
  const image = new Image();
  image.src = source;
  await image.decode();
  return image;
}

/** By their data. A scene's picture is never fetched from elsewhere. */
async function loadImages(scene: Scene, load: (source: string) => Promise<Bitmap>): Promise<Map<string, Bitmap>> {
  const images = new Set(everyLevel(scene).flatMap((level) => objectsOfKind(level, 'image')));
  const held = [...images].filter(({ data }) => data.startsWith('data:'));
  const loading = held.map(async ({ id, data }): Promise<[string, Bitmap]> => {
    try {
      return [data, await load(data)];
    } catch (cause) {
      throw new Error(`The picture ${id} could not be decoded: ${cause}`, { cause });
    }
  });
  return new Map(await Promise.all(loading));
}

/** A meter whose formula has no value stays blank. */
function readMeters(simulation: Simulation, formulas: string[], peaks: Map<string, number>): Readings {
  const values = new Map<string, number>();
  for (const formula of formulas) {
    try {
      values.set(formula, simulation.measure(formula));
      peaks.set(formula, Math.max(peaks.get(formula) ?? 0, Math.abs(values.get(formula)!) || 0));
    } catch {
      values.set(formula, NaN);
    }
  }
  return { values, peaks, mistakes: new Map(), diagrams: new Map(), sizes: { force: 1, acceleration: 1 } };
}

export const createRenderer: typeof Public.createRenderer = async (simulation, canvas, options = {}) => {
  const view = (simulation as { [VIEW]?: View } | undefined)?.[VIEW];
  if (!view) throw wrongSort('createRenderer: the simulation', 'what createSimulation has returned', simulation);
  const context = canvas?.getContext?.('2d') as CanvasContext | null | undefined;
  if (!context) throw wrongSort('createRenderer: the canvas', 'one that can give a 2d context', canvas);
  checkOptions('createRenderer', options, ['loadImage']);
  const images = await loadImages(view.scene(), options.loadImage ?? loadInPage);
  const peaks = new Map<string, number>();
  let known: { scene: Scene; subject: Bounds | null; formulas: string[] } | undefined;
  const stage = (): NonNullable<typeof known> => {
    const scene = view.scene();
    if (known?.scene !== scene)
      known = { scene, subject: subjectBounds({ scene, frame: null }), formulas: watchlistOf(scene).formulas };
    return known;
  };
  let camera: Camera = fitCamera(stage().subject, canvas.width, canvas.height);
  return {
    draw(given = {}) {
      checkOptions('draw', given, ['center', 'zoom', 'theme']);
      const { theme = 'light' } = given;
      if (!Object.hasOwn(THEMES, theme)) throw wrongSort('draw: theme', "'light' or 'dark'", theme);
      const center = given.center === undefined ? undefined : checkedVector('draw: center', given.center);
      const zoom = given.zoom === undefined ? undefined : checkedNumber('draw: zoom', given.zoom);
      if (zoom !== undefined && zoom <= 0) throw wrongSort('draw: zoom', 'above 0', zoom);
      const { scene, subject, formulas } = stage();
      const readings = readMeters(simulation, formulas, peaks);
      const moment = { scene, frame: new FrameView(scene, view.frame()), readings };
      const fitted = fitCamera(subject, canvas.width, canvas.height);
      camera = followingCamera({ ...fitted, zoom: zoom ?? fitted.zoom }, moment, zoom !== undefined);
      if (center) camera = { ...camera, center };
      const painter = new CanvasPainter(context, (source) => images.get(source));
      context.save();
      paintStill({ ...moment, painter, camera, theme: THEMES[theme] });
      context.restore();
    },
    toWorld: (pixel) => toWorldPoint(camera, checkedVector('toWorld: the pixel', pixel)),
    toCanvas: (point) => toScreen(camera, checkedVector('toCanvas: the point', point)),
  };
};
