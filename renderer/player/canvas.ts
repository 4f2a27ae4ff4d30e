import { type Camera, fitCamera, panned, toWorldPoint, zoomed } from '../../src/draw/camera';
import { CanvasPainter } from '../../src/draw/canvas-painter';
import { clearOfCards, subjectBounds } from '../../src/draw/framing';
import type { Moment } from '../../src/draw/kind';
import { sliderRange, sliderTrack, sliderValueAt } from '../../src/draw/kinds/variable-slider';
import { placedCard } from '../../src/draw/screen-cards';
import { followingCamera } from '../../src/draw/surroundings/backdrop';
import { paintStill } from '../../src/draw/still';
import { segmentDistance, segmentFraction } from '../../src/math/polygon';
import { distance, lerp, subtract, type Vec2 } from '../../src/math/vec2';
import { findObject, objectsOfKind } from '../../src/scene/scene';
import { findImage, loadedImages } from '../dom/images';
import type { FrameLoop } from './frame-loop';
import { currentTheme, element, settings, sharpContext, translate } from './page';

/** In pixels: generous, for fingers and for moving targets. */
const REACH = 14;

interface Drag {
  move(point: Vec2, from: Vec2): void;
  end?(): void;
}

/** The canvas that shows the scene and takes the pointer. */
export class SceneCanvas {
  readonly canvas = element('canvas', { tabindex: '0', role: 'application', 'aria-label': settings.title });
  private readonly subject;
  /** The view that the user has moved to, if they have. */
  private moved?: Camera;
  private shown = fitCamera(null, 1, 1);
  private painted?: Moment;
  private readonly touches = new Map<number, Vec2>();
  private drag?: Drag;

  constructor(private readonly loop: FrameLoop) {
    const { canvas } = this;
    const { scene } = loop.player.run;
    const whole = subjectBounds({ scene, frame: null });
    this.subject = settings.view ?? whole;
    loop.onFrame((still) => {
      const { clientWidth: width, clientHeight: height } = canvas;
      const fitted = fitCamera(this.subject, width, height, settings.view ? 0 : 24);
      const own = this.moved ?? clearOfCards({ scene, frame: null, camera: fitted }, whole);
      this.shown = followingCamera({ ...own, width, height }, still, this.moved !== undefined);
      const painter = new CanvasPainter(sharpContext(canvas), findImage);
      const context = { ...still, painter, camera: this.shown, theme: currentTheme(), translate };
      this.painted = context;
      paintStill(context);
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

  private look(camera: Camera | undefined): void {
    this.moved = camera;
    this.shown = camera ?? this.shown;
    this.loop.wake();
  }

  private wheel(event: WheelEvent): void {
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
    this.drag = event.button !== 0 ? panning : (this.sliding(point) ?? this.grabbing(point) ?? panning);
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

  private sliding(point: Vec2): Drag | undefined {
    const { player } = this.loop;
    for (const slider of objectsOfKind(player.run.scene, 'variableSlider')) {
      const { from, to, radius } = sliderTrack(this.painted ? placedCard(slider, this.painted) : slider, this.shown);
      const variable = findObject(player.run.scene, slider.variable, 'variable');
      if (!variable || slider.hidden || segmentDistance(point, from, to) > Math.max(radius, REACH)) continue;
      const range = sliderRange(variable);
      const move = (at: Vec2): void =>
        player.setVariable(variable.id, sliderValueAt(range, segmentFraction(at, from, to)));
      move(point);
      return { move };
    }
    return undefined;
  }

  private grabbing(pressed: Vec2): Drag | undefined {
    const { run } = this.loop.player;
    const point = toWorldPoint(this.shown, pressed);
    if (run.input.click(point)) return { move() {} };
    if (!run.playing) return undefined;
    run.send({ type: 'grab', point, radius: REACH / this.shown.zoom });
    return {
      move: (to) => run.send({ type: 'drag', point: toWorldPoint(this.shown, to) }),
      end: () => run.send({ type: 'release' }),
    };
  }
}
