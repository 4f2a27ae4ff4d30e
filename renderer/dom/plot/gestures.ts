// The pointer, fingers and keys on a chart.
import type { Frame } from '../../../src/draw/plot/marks';
import type { Range } from '../../../src/sim/measure/analysis';
import type { Trace } from '../../../src/sim/measure/trace';

/** In pixels. */
const DRAG_START = 4;
const WHEEL_ZOOM = 0.002;
const KEY_ZOOM = 1.5;
/** An arrow key crosses the chart in at most this many presses, and a page key in a tenth as many. */
const KEY_STEPS = 100;

/** A place on a chart is the time of a sample of its trace, which for measured points is their x. */
export interface ChartControls {
  frame(): Frame | undefined;
  /** The one that is being read. */
  trace(): Trace | undefined;
  /** The place that is nearest to a pixel. */
  placeAt(x: number, y: number): number | undefined;
  /** The place that is being read. */
  place(): number | undefined;
  point(place: number | undefined): void;
  go(place: number): void;
  choose(range: Range | undefined, isFinal: boolean): void;
  zoom(range: Range | undefined): void;
}

const between = (a: number, b: number): Range | undefined => (a === b ? undefined : [Math.min(a, b), Math.max(a, b)]);

function zoomAbout(controls: ChartControls, pixel: number, factor: number, shift = 0): void {
  const { x } = controls.frame() ?? {};
  if (!x) return;
  const [from, to] = x.pixels.map((end) => x.valueAt(pixel + (end - shift - pixel) * factor));
  if (to - from > 1e-9 * Math.abs(from)) controls.zoom([from, to]);
}

/** A drag chooses a range, the wheel or a pinch zooms, a double click undoes both, and a click goes to that moment. */
export function listenToPointer(chart: HTMLElement, controls: ChartControls): void {
  /** Where each pointer that is down now is. */
  const held = new Map<number, number>();
  let press: { start: number; range?: Range } | undefined;
  const valueAt = (pixel: number): number => {
    const { x } = controls.frame()!;
    return x.valueAt(Math.min(x.pixels[1], Math.max(x.pixels[0], pixel)));
  };
  const abandon = (): void => {
    if (press?.range) controls.choose(undefined, false);
    press = undefined;
  };
  chart.addEventListener('pointerdown', ({ button, pointerId, offsetX }) => {
    if (button !== 0 || !controls.frame()) return;
    chart.setPointerCapture(pointerId);
    held.set(pointerId, offsetX);
    if (held.size > 1) abandon();
    else press = { start: offsetX };
  });
  chart.addEventListener('pointermove', ({ pointerId, offsetX, offsetY }) => {
    if (!controls.frame()) return;
    const [before, other] = [held.get(pointerId), [...held].find(([id]) => id !== pointerId)?.[1]];
    if (before !== undefined) held.set(pointerId, offsetX);
    if (before !== undefined && other !== undefined) {
      // The values under both fingers stay under them.
      const factor = (before - other) / (offsetX - other);
      if (factor > 0 && factor < Infinity) zoomAbout(controls, other, factor);
      return;
    }
    if (press && (press.range || Math.abs(offsetX - press.start) >= DRAG_START)) {
      press.range = between(valueAt(press.start), valueAt(offsetX)) ?? press.range;
      controls.choose(press.range, false);
    }
    controls.point(controls.placeAt(offsetX, offsetY));
  });
  chart.addEventListener('pointerup', ({ offsetX, offsetY }) => {
    const ended = press;
    press = undefined;
    if (ended?.range) return controls.choose(ended.range, true);
    const place = ended && controls.placeAt(offsetX, offsetY);
    if (place !== undefined) controls.go(place);
  });
  chart.addEventListener('lostpointercapture', ({ pointerId }) => {
    held.delete(pointerId);
    abandon();
  });
  const stopPointing = (): void => controls.point(undefined);
  chart.addEventListener('pointerleave', ({ pointerType }) => {
    // A finger leaves when it lifts, and what it tapped stays to be read until the next touch.
    if (pointerType === 'touch') addEventListener('pointerdown', stopPointing, { once: true, capture: true });
    else stopPointing();
  });
  chart.addEventListener('dblclick', () => {
    controls.zoom(undefined);
    controls.choose(undefined, true);
  });
  const onWheel = (event: WheelEvent): void => {
    const isSideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
    if (isSideways && !event.shiftKey) return;
    event.preventDefault();
    if (event.shiftKey) zoomAbout(controls, event.offsetX, 1, -(event.deltaX + event.deltaY));
    else zoomAbout(controls, event.offsetX, Math.exp(event.deltaY * WHEEL_ZOOM));
  };
  chart.addEventListener('wheel', onWheel, { passive: false });
}

/** Left and right read along the curve, and with Shift choose a range. Up and down zoom, and Enter goes there. */
export function listenToKeys(chart: HTMLElement, controls: ChartControls): void {
  let anchor: number | undefined;
  chart.addEventListener('keydown', (event) => {
    const [trace, frame] = [controls.trace(), controls.frame()];
    if (!trace?.length || !frame || event.ctrlKey || event.metaKey || event.altKey) return;
    const [from, to] = frame.x.range;
    const inView = trace.x.subarray(0, trace.length).reduce((count, x) => count + Number(x >= from && x <= to), 0);
    const step = Math.ceil(inView / KEY_STEPS) || 1;
    const moves = { ArrowLeft: -1, ArrowRight: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity };
    const move: number | undefined = moves[event.key as keyof typeof moves];
    const now = trace.nearest(controls.place() ?? -Infinity);
    if (move) {
      const next = Math.min(trace.length - 1, Math.max(0, now + move * step));
      anchor = event.shiftKey ? (anchor ?? trace.x[now]) : undefined;
      controls.point(trace.time[next]);
      if (anchor !== undefined) controls.choose(between(anchor, trace.x[next]), false);
      const pixel = frame.x.place(trace.x[next]);
      const beyond = pixel - Math.min(frame.x.pixels[1], Math.max(frame.x.pixels[0], pixel));
      if (Math.abs(beyond) > 1) zoomAbout(controls, pixel, 1, -beyond);
    } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      zoomAbout(controls, frame.x.place(trace.x[now]), event.key === 'ArrowUp' ? 1 / KEY_ZOOM : KEY_ZOOM);
    } else if (event.key === 'Enter') controls.go(trace.time[now]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
  // The range is one edit, however many presses it took.
  const finish = (): void => {
    const [trace, place] = [controls.trace(), controls.place()];
    if (anchor !== undefined && trace && place !== undefined)
      controls.choose(between(anchor, trace.x[trace.nearest(place)]), true);
    anchor = undefined;
  };
  chart.addEventListener('keyup', ({ key }) => key === 'Shift' && finish());
  chart.addEventListener('blur', () => {
    finish();
    controls.point(undefined);
  });
}
