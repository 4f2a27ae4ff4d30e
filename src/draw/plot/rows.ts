// A plot as the rows of a table.
import { tracesTable } from '../../sim/measure/table';
import { type Translate, withUnit } from '../../sim/measure/titles';
import type { Line } from './lines';
import type { PlotModel } from './model';

type Row = (string | number | null)[];
type Column = [title: string, values: ArrayLike<number> | undefined];

/** They are headed by their formulas, as those of `plumb run` are. */
function runRows(lines: readonly Line[]): Row[] {
  const columns = lines.flatMap(({ curve, trace, source }) => {
    if (!curve) return [];
    const titled = (formula: string): string => (source === undefined ? formula : `${formula} [${source}]`);
    const y = { title: titled(curve.y), trace, column: 'y' as const };
    return curve.x === 't' ? [y] : [{ title: titled(curve.x), trace, column: 'x' as const }, y];
  });
  return columns.length > 0 ? [...tracesTable([...new Map(columns.map((each) => [each.title, each])).values()])] : [];
}

function rowsOf(length: number, all: Column[]): Row[] {
  const columns = all.filter(([, values]) => values);
  const row = (_: unknown, i: number): Row =>
    columns.map(([, values]) => (Number.isFinite(values![i]) ? values![i] : null));
  return [columns.map(([title]) => title), ...Array.from({ length }, row)];
}

function pointRows({ trace, x, y, label, edges, xError, yError }: Line, t: Translate): Row[] {
  const [across, up] = [withUnit(x!.title, x!.unit), withUnit(y.title, y.unit)];
  const places: Column[] = edges
    ? [
        [withUnit(t('From'), x!.unit), edges],
        [withUnit(t('To'), x!.unit), edges.slice(1)],
      ]
    : [
        [across, trace.x],
        [`± ${across}`, xError],
      ];
  return rowsOf(trace.length, [...places, [label === y.title ? up : `${up} [${label}]`, trace.y], [`± ${up}`, yError]]);
}

/** The runs, which share a column of time; beside them each set of points or bars; and last the fit. */
export function plotRows({ lines, fit, focus }: PlotModel, t: Translate): Row[] {
  const drawn = lines.filter(({ trace }) => trace.length > 0);
  const blocks = [runRows(drawn), ...drawn.filter(({ curve }) => !curve).map((line) => pointRows(line, t))];
  if (fit && focus) {
    const { length, x, y } = fit.result.residuals;
    blocks.push(
      rowsOf(length, [
        [withUnit(focus.x!.title, focus.x!.unit), x],
        [fit.filled, Float64Array.from(x, (value) => fit.result.at(value))],
        [withUnit(t('Residual'), focus.y.unit), y],
      ]),
    );
  }
  const length = Math.max(...blocks.map((block) => block.length));
  return Array.from({ length }, (_, i) => blocks.flatMap((block) => block[i] ?? block[0]?.map(() => null) ?? []));
}
