import { type ComponentProps, type RefObject, useRef, useState } from 'react';
import type { Range } from '../../../src/sim/measure/analysis';
import type { Chart } from './chart';

/** In pixels. */
const DRAG_START = 4;
const WHEEL_ZOOM = 0.002;

export interface ChartGestures {
  /** The range of x that is shown, if the user has zoomed. */
  zoom?: Range;
  setZoom(range: Range | undefined): void;
  /** The range of x that the figures are about. */
  chosen?: Range;
  setChosen(range: Range | undefined): void;
  /** The x under the pointer. */
  hover?: number;
  handlers: ComponentProps<'div'>;
}

/** A drag chooses a range, the wheel zooms, a double click undoes both, and a click is passed on. */
export function useChartGestures(
  chart: RefObject<Chart | null>,
  onClick: (values: [number, number]) => void,
): ChartGestures {
  const [zoom, setZoom] = useState<Range>();
  const [chosen, setChosen] = useState<Range>();
  const [hover, setHover] = useState<number>();
  const press = useRef<{ clientX: number; x: number; dragged: boolean }>(undefined);
  const handlers: ComponentProps<'div'> = {
    onPointerDown(event) {
      if (event.button !== 0 || !chart.current) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      press.current = { clientX: event.clientX, x: chart.current.valuesAt(event)[0], dragged: false };
    },
    onPointerMove(event) {
      if (!chart.current) return;
      const [x] = chart.current.valuesAt(event);
      setHover(x);
      const start = press.current;
      if (!start) return;
      start.dragged ||= Math.abs(event.clientX - start.clientX) >= DRAG_START;
      if (start.dragged && x !== start.x) setChosen([Math.min(x, start.x), Math.max(x, start.x)]);
    },
    onPointerUp(event) {
      if (press.current?.dragged === false && chart.current) onClick(chart.current.valuesAt(event));
    },
    onLostPointerCapture: () => (press.current = undefined),
    onPointerLeave: () => setHover(undefined),
    onDoubleClick() {
      setZoom(undefined);
      setChosen(undefined);
    },
    onWheel(event) {
      if (!chart.current || Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
      const [x] = chart.current.valuesAt(event);
      const [from, to] = chart.current.xRange;
      const factor = Math.exp(event.deltaY * WHEEL_ZOOM);
      const next: Range = [x + (from - x) * factor, x + (to - x) * factor];
      if (next[1] - next[0] > 1e-9 * Math.abs(x)) setZoom(next);
    },
  };
  return { zoom, setZoom, chosen, setChosen, hover, handlers };
}
