import { type Camera, fitCamera, panned, toWorldPoint, zoomed } from '../../src/draw/camera';
import { CanvasPainter } from '../../src/draw/canvas-painter';
import { paintStill } from '../../src/draw/still';
import { followingCamera } from '../../src/draw/surroundings/backdrop';
import { distance, lerp, subtract, type Vec2 } from '../../src/math/vec2';
import { beginSwipe, takesSwipes } from '../../src/playback/swipe';
import { sameData } from '../../src/scene/field-path';
import { levelOf } from '../../src/scene/levels';
import { objectsOfKind } from '../../src/scene/scene';
import { grabInput } from '../../src/sim/systems/grab';
import { element, sharpContext } from '../dom/element';
import { findImage, loadedImages } from '../dom/images';
import type { FrameLoop } from './frame-loop';
import { allows, contents, currentTheme, translate } from './page';
import { Staging } from './staging';

/** In pixels: generous, for fingers and for moving targets. */
const REACH = 14;

/** About how much of the window's width and height the canvas has, beside a panel and above plots. */
const STAGE_SHARE = [0.75, 0.55];

/** How many of a swipe's last points are shown. */
const TAIL = 12;

interface Drag {
  move(point: Vec2, from: Vec2): void;
  /** The camera has moved under a pointer that has not. */
  stay?(): void;
  /** Where a swipe has lately been, in pixels. */
  tail?: Vec2[];
  end?(): void;
}

/** It tapers towards where the swipe came from. */
function paintTail(painter: CanvasPainter, tail: Vec2[]): void {
  for (let place = 1; place < tail.length; place++) {
    painter.begin();
    painter.moveTo(...tail[place - 1]);
    painter.lineTo(...tail[place]);
    painter.stroke(currentTheme().accent, (4 * place) / tail.length);
  }
}

/** The canvas that shows the scene and takes the pointer. */
export class SceneCanvas {
  readonly canvas = element('canvas', { tabindex: '0', role: 'application', 'aria-label': contents.title });
  staging!: Staging;
  /** The view that the user has moved to, if they have. */
  private moved?: Camera;
  /** The view of the last picture. */
  shown = fitCamera(null, 1, 1);
  private readonly touches = new Map<number, Vec2>();
  private drag?: Drag;

  constructor(private readonly loop: FrameLoop) {
    const { canvas } = this;
    const { scene } = loop.player.run;
    this.stage();
    addEventListener('resize', () => this.stage());
    loop.onFrame((still) => {
      if (levelOf(still.scene) !== this.staging.level) {
        this.moved = undefined;
        this.stage(still.scene);
      }
      const { clientWidth: width, clientHeight: height } = canvas;
      const { staging } = this;
      const own = this.moved ?? fitCamera(staging.subject, width, height, staging.margin);
      const before = this.shown;
      this.shown = followingCamera({ ...own, width, height }, still, this.moved !== undefined);
      if (!sameData(before, this.shown)) this.drag?.stay?.();
      const painter = new CanvasPainter(sharpContext(canvas), findImage);
      const scene = staging.onCanvas(still.scene);
      paintStill({ ...still, scene, painter, camera: this.shown, theme: currentTheme(), translate });
      paintTail(painter, this.drag?.tail ?? []);
    });
    new ResizeObserver(() => loop.wake()).observe(canvas);
    // Asking for an image starts to decode it, so that a sprite which appears later is ready.
    for (const { data } of objectsOfKind(scene, 'image')) findImage(data);
    loadedImages.subscribe(() => loop.wake());
    canvas.addEventListener('pointerdown', (event) => this.press(event));
    canvas.addEventListener('pointermove', (event) => this.move(event));
    for (const type of ['pointerup', 'pointercancel'] as const)
      canvas.addEventListener(type, (event) => this.lift(event));
    canvas.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
  }

  fit(): void {
    this.look(undefined);
  }

  /** By the window's size, as that of the canvas depends on what the panel then holds. */
  private stage(scene = this.loop.player.run.scene): void {
    const [width, height] = STAGE_SHARE;
    this.staging = new Staging(contents, levelOf(scene), width * innerWidth, height * innerHeight);
    this.loop.wake();
  }

  private look(camera: Camera | undefined): void {
    if (!allows('pan')) return;
    this.moved = camera;
    this.shown = camera ?? this.shown;
    this.loop.wake();
  }

  private wheel(event: WheelEvent): void {
    if (!allows('pan')) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    this.look(zoomed(this.shown, Math.exp(-pixels / (event.ctrlKey ? 100 : 600)), [event.offsetX, event.offsetY]));
  }

  private press(event: PointerEvent): void {
    const point: Vec2 = [event.offsetX, event.offsetY];
    this.canvas.setPointerCapture(event.pointerId);
    this.touches.set(event.pointerId, point);
    this.drag?.end?.();
    this.drag = undefined;
    if (this.touches.size > 1) return;
    const panning: Drag = { move: (to, from) => this.look(panned(this.shown, subtract(to, from))) };
    this.drag = event.button !== 0 ? panning : (this.swiping(point) ?? this.grabbing(point) ?? panning);
  }

  private move(event: PointerEvent): void {
    const point: Vec2 = [event.offsetX, event.offsetY];
    const from = this.touches.get(event.pointerId);
    const other = [...this.touches.values()].find((touch) => touch !== from);
    if (from) this.touches.set(event.pointerId, point);
    if (from && other) {
      const slid = panned(this.shown, subtract(lerp(point, other, 0.5), lerp(from, other, 0.5)));
      return this.look(
        zoomed(slid, (1 + distance(point, other)) / (1 + distance(from, other)), lerp(point, other, 0.5)),
      );
    }
    if (from) this.drag?.move(point, from);
    this.loop.player.run.input.movePointer(toWorldPoint(this.shown, point));
  }

  private lift({ pointerId }: PointerEvent): void {
    this.touches.delete(pointerId);
    this.drag?.end?.();
    this.drag = undefined;
  }

  /** The scene's rules still hear the press. */
  private swiping(pressed: Vec2): Drag | undefined {
    const { run } = this.loop.player;
    if (!takesSwipes(run)) return undefined;
    const start = toWorldPoint(this.shown, pressed);
    const [cutTo, tail] = [beginSwipe(run, start), [pressed]];
    run.input.click(start);
    return {
      tail,
      move: (to) => {
        cutTo(toWorldPoint(this.shown, to));
        if (tail.push(to) > TAIL) tail.shift();
      },
      end: () => run.input.lift(),
    };
  }

  private grabbing(pressed: Vec2): Drag | undefined {
    const { run } = this.loop.player;
    const point = toWorldPoint(this.shown, pressed);
    if (run.input.click(point)) return { move() {}, end: () => run.input.lift() };
    if (!run.playing || !allows('grab')) return undefined;
    run.send(grabInput(run.scene, point, REACH / this.shown.zoom));
    let hand = pressed;
    const pull = (to: Vec2): void => run.send({ type: 'drag', point: toWorldPoint(this.shown, (hand = to)) });
    return {
      move: pull,
      stay: () => pull(hand),
      end: () => run.send({ type: 'release' }),
    };
  }
}
