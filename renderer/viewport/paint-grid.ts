import { screenX, screenY, visibleBounds } from '../../src/draw/camera';
import { cameraWithin } from '../../src/draw/following';
import type { PaintContext } from '../../src/draw/kind';
import { scoresBottom } from '../../src/draw/hud/paint';
import { hides } from '../../src/draw/marks';
import { gridAt, roundTo } from '../editor/rounding';
import { viewStore } from '../editor/view';
import { formatNumber } from '../ui/numbers';

/** More than fit on any screen: far from the origin, a fine grid is lost in rounding. */
const MAX_LINES = 1000;
const LABEL_SIZE = 10;
const OPACITY_ON_PICTURE = 0.45;

function multiplesIn(least: number, greatest: number, step: number): number[] {
  const first = Math.ceil(least / step);
  const count = Math.floor(greatest / step) - first + 1;
  if (!(count > 0 && count < MAX_LINES) || first + 1 === first) return [];
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

function paintLines({ painter, camera }: PaintContext, xs: number[], ys: number[], color: string): void {
  // A line one pixel wide is sharp only in the middle of a pixel.
  const sharp = (place: number): number => Math.floor(place) + 0.5;
  painter.begin();
  for (const x of xs) {
    painter.moveTo(sharp(screenX(camera, x, 0)), 0);
    painter.lineTo(sharp(screenX(camera, x, 0)), camera.height);
  }
  for (const y of ys) {
    painter.moveTo(0, sharp(screenY(camera, 0, y)));
    painter.lineTo(camera.width, sharp(screenY(camera, 0, y)));
  }
  painter.stroke(color, 1);
}

/** In a run it is that of the frame of reference, which the camera turns with. */
export function paintGrid(inWorld: PaintContext): void {
  if (!viewStore.getState().showGrid || hides(inWorld, 'grid')) return;
  const context = { ...inWorld, camera: { ...cameraWithin(inWorld.frame?.reference, inWorld.camera), angle: 0 } };
  const { painter, camera, theme } = context;
  const { minX, minY, maxX, maxY } = visibleBounds(camera);
  const { major, minor } = gridAt(1 / camera.zoom);
  const [xs, ys] = [multiplesIn(minX, maxX, major), multiplesIn(minY, maxY, major)];
  paintLines(context, multiplesIn(minX, maxX, minor), multiplesIn(minY, maxY, minor), theme.gridMinor);
  paintLines(context, xs, ys, theme.gridMajor);
  paintLines(
    context,
    xs.filter((x) => x === 0),
    ys.filter((y) => y === 0),
    theme.axis,
  );

  const label = (value: number): string => formatNumber(roundTo(value, major), 8);
  const style = { color: theme.muted, size: LABEL_SIZE };
  for (const x of xs) {
    if (screenX(camera, x, 0) > 28 && screenX(camera, x, 0) + 4 + painter.textWidth(label(x), style) < camera.width)
      painter.text(label(x), screenX(camera, x, 0) + 4, camera.height - 9, style);
  }
  const top = scoresBottom(context);
  for (const y of ys) {
    if (screenY(camera, 0, y) > top + 14 && screenY(camera, 0, y) < camera.height - 16)
      painter.text(label(y), 5, screenY(camera, 0, y) - 7, style);
  }
}

/** A scene's own background hides the grid's layer, so the design gets the grid again on top of it. */
export function paintGridOnBackground(context: PaintContext): void {
  const { painter, scene, frame } = context;
  const { background } = scene.world;
  if (frame || !background) return;
  painter.opacity = background.image === undefined && !background.layers ? 1 : OPACITY_ON_PICTURE;
  paintGrid(context);
  painter.opacity = 1;
}

const LENGTH_UNITS: [metres: number, symbol: string][] = [
  [1e3, 'km'],
  [1, 'm'],
  [1e-2, 'cm'],
  [1e-3, 'mm'],
  [1e-6, 'µm'],
];

function lengthText(metres: number): string {
  const [size, symbol] = (metres < 1e7 && LENGTH_UNITS.find(([unit]) => metres >= unit)) || [1, 'm'];
  return `${formatNumber(metres / size, 3)} ${symbol}`;
}

export function paintScaleBar(context: PaintContext): void {
  if (hides(context, 'grid')) return;
  const { painter, camera, theme } = context;
  const { major } = gridAt(1 / camera.zoom);
  const [right, y] = [camera.width - 16.5, camera.height - 26.5];
  const left = right - Math.round(major * camera.zoom);
  painter.begin();
  painter.moveTo(left, y - 4);
  painter.lineTo(left, y);
  painter.lineTo(right, y);
  painter.lineTo(right, y - 4);
  painter.stroke(theme.background, 3);
  painter.stroke(theme.muted, 1);
  painter.text(lengthText(major), (left + right) / 2, y - 9, {
    color: theme.ink,
    size: 11,
    align: 'center',
    halo: theme.background,
  });
}
