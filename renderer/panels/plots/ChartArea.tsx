import {
  type ComponentProps,
  type ReactNode,
  type RefObject,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from 'react';
import { THEMES } from '../../../src/draw/theme';
import { usePresenting } from '../../ui/tabs';
import { useTheme } from '../../ui/theme';
import { Chart, type ChartView } from './chart';

interface ChartAreaProps extends ComponentProps<'div'> {
  view: Omit<ChartView, 'theme' | 'fontSize'>;
  chartRef?: RefObject<Chart | null>;
}

/** Redraws on every render, since traces grow in place. */
export function ChartArea({ view, chartRef, ...rest }: ChartAreaProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const chart = useRef<Chart>(null);
  const theme = THEMES[useTheme()];
  const fontSize = usePresenting() ? 15 : 11;
  useLayoutEffect(() => {
    const own = (chart.current = new Chart(holder.current as HTMLElement));
    const observer = new ResizeObserver(() => own.show());
    observer.observe(holder.current as HTMLElement);
    return () => {
      observer.disconnect();
      own.destroy();
    };
  }, []);
  useImperativeHandle(chartRef, () => chart.current as Chart, []);
  useEffect(() => chart.current?.show({ ...view, theme, fontSize }));
  return <div ref={holder} className="chart" role="img" {...rest} />;
}
