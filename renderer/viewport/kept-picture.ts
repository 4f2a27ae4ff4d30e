// Thousands of objects take several frames to paint. So the ones that stand still are kept as a bitmap, which is slid
// and scaled with the camera, repainted where an edit touches it, and replaced by a fresh one painted a slice at a time.
import { type Camera, toScreen, visibleBounds } from '../../src/draw/camera';
import { CanvasPainter } from '../../src/draw/canvas-painter';
import type { PaintContext } from '../../src/draw/kind';
import { paintObjects } from '../../src/draw/paint';
import type { Theme } from '../../src/draw/theme';
import { type Bounds, growBounds, uniteBounds } from '../../src/math/bounds';
import type { SceneObject } from '../../src/scene/kinds';
import { findImage } from '../dom/images';
import { sceneIndex } from '../editor/scene-index';

/** The bitmap reaches this many pixels beyond the canvas, so that a pan finds something there. */
const MARGIN = 192;
/** How much of each frame goes to the next bitmap, and how many objects are painted between looks at the clock. */
const SLICE_MILLISECONDS = 6;
const BATCH = 128;
/** Damage that takes in more objects than this is left to the next bitmap. */
const MAX_MENDED = 1500;
const MAX_PATCHES = 4;

const objectsIn = (area: Bounds, { zoom }: Camera): SceneObject[] =>
  sceneIndex.inPaintOrder(sceneIndex.keptIn(area, 1 / zoom));

class Sheet {
  readonly canvas = new OffscreenCanvas(1, 1);
  // On the processor, so that a slice's time is spent in its own frame and can be measured.
  private readonly surface = this.canvas.getContext('2d', { willReadFrequently: true })!;
  camera!: Camera;
  theme!: Theme;
  ratio = 1;
  /** What has changed in the scene since its objects were listed. */
  damage: Bounds[] = [];
  outdated = false;
  private waiting: SceneObject[] = [];

  get finished(): boolean {
    return this.waiting.length === 0;
  }

  begin({ camera, theme }: PaintContext): void {
    this.camera = { ...camera, width: camera.width + 2 * MARGIN, height: camera.height + 2 * MARGIN };
    [this.theme, this.ratio, this.damage, this.outdated] = [theme, devicePixelRatio, [], false];
    this.canvas.width = Math.ceil(this.camera.width * this.ratio);
    this.canvas.height = Math.ceil(this.camera.height * this.ratio);
    this.surface.scale(this.ratio, this.ratio);
    this.waiting = objectsIn(visibleBounds(this.camera), camera);
  }

  advance(context: PaintContext, milliseconds: number): void {
    const deadline = performance.now() + milliseconds;
    do {
      this.paint(
        context,
        this.waiting.splice(0, BATCH).filter(({ id }) => !sceneIndex.moving.has(id)),
      );
      // A canvas only records what it is told until its pixels are asked for.
      this.surface.getImageData(0, 0, 1, 1);
    } while (!this.finished && performance.now() < deadline);
  }

  repaintDamage(context: PaintContext): void {
    const { camera, surface, ratio } = this;
    const damage = this.damage.splice(0);
    const areas = damage.length > MAX_PATCHES ? [damage.reduce((all, area) => uniteBounds(all, area)!)] : damage;
    for (const area of areas) {
      const objects = objectsIn(area, camera);
      this.outdated ||= objects.length > MAX_MENDED;
      if (this.outdated) return;
      const onSheet = (place: number, size: number): number =>
        Math.round(Math.max(0, Math.min(size, place)) * ratio) / ratio;
      const [left, top] = toScreen(camera, [area.minX, area.maxY]).map((place, axis) =>
        onSheet(place, axis ? camera.height : camera.width),
      );
      const [right, bottom] = toScreen(camera, [area.maxX, area.minY]).map((place, axis) =>
        onSheet(place, axis ? camera.height : camera.width),
      );
      surface.save();
      surface.beginPath();
      surface.rect(left, top, right - left, bottom - top);
      surface.clip();
      surface.clearRect(left, top, right - left, bottom - top);
      this.paint(context, objects);
      surface.restore();
    }
  }

  /** Whether it shows this view as it is, with some margin left. */
  serves({ camera, theme }: PaintContext): boolean {
    const [x, y] = toScreen(this.camera, camera.center);
    const isInside =
      Math.abs(x - this.camera.width / 2) + camera.width / 2 + MARGIN / 2 <= this.camera.width / 2 &&
      Math.abs(y - this.camera.height / 2) + camera.height / 2 + MARGIN / 2 <= this.camera.height / 2;
    const isAlike = camera.zoom === this.camera.zoom && theme === this.theme && this.ratio === devicePixelRatio;
    return isInside && isAlike && !this.outdated;
  }

  showOn(target: CanvasRenderingContext2D, camera: Camera): void {
    const { minX, maxY } = visibleBounds(this.camera);
    // On whole pixels it stays sharp, and is copied without filtering.
    const [left, top] = toScreen(camera, [minX, maxY]).map((place) => Math.round(place * this.ratio) / this.ratio);
    const scale = camera.zoom / this.camera.zoom / this.ratio;
    target.drawImage(this.canvas, left, top, this.canvas.width * scale, this.canvas.height * scale);
  }

  private paint({ scene }: PaintContext, objects: readonly SceneObject[]): void {
    const painter = new CanvasPainter(this.surface, findImage);
    paintObjects({ scene, frame: null, painter, camera: this.camera, theme: this.theme }, objects);
  }
}

export class KeptPicture {
  private shown = new Sheet();
  private next = new Sheet();
  private isPainting = false;

  constructor(context: PaintContext) {
    sceneIndex.takeDamage();
    this.shown.begin(context);
    this.shown.advance(context, Infinity);
  }

  /** Returns whether the picture is final. If it is not, call again on the next frame. */
  showOn(target: CanvasRenderingContext2D, context: PaintContext): boolean {
    const damage = sceneIndex.takeDamage();
    for (const sheet of this.isPainting ? [this.shown, this.next] : [this.shown]) {
      if (damage === 'everywhere') sheet.outdated = true;
      else
        sheet.damage = sheet.damage.concat(damage.map((place) => growBounds(place, place.pixels / sheet.camera.zoom)));
    }
    this.shown.repaintDamage(context);
    if (this.isPainting) this.advance(context);
    else if (!this.shown.serves(context)) {
      this.next.begin(context);
      this.isPainting = true;
    }
    this.shown.showOn(target, context.camera);
    return !this.isPainting && this.shown.serves(context);
  }

  private advance(context: PaintContext): void {
    this.next.advance(context, SLICE_MILLISECONDS);
    if (!this.next.finished) return;
    [this.shown, this.next, this.isPainting] = [this.next, this.shown, false];
    this.shown.repaintDamage(context);
  }
}
