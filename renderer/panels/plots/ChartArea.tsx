import '../../dom/plot/plot.css';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Chart } from '../../../src/draw/plot/chart';
import { THEMES } from '../../../src/draw/theme';
import { showChart } from '../../dom/plot/canvas';
import { useTheme } from '../../ui/theme';

const FONT_SIZE = 11;

/** A chart that is no plot of the scene, and is only looked at. */
export function ChartArea({ chart, label }: { chart: Chart; label: string }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = THEMES[useTheme()];
  useEffect(() => {
    const shown = canvas.current!;
    const observer = new ResizeObserver(() => showChart(shown, chart, theme, FONT_SIZE));
    observer.observe(shown);
    return () => observer.disconnect();
  }, [chart, theme]);
  return <canvas ref={canvas} className="chart" role="img" aria-label={label} />;
}
