// Puts measured data on a plot.
import { chooseColumns, type Wanted } from '../../../src/formats/measured/choose';
import { addObject } from '../../../src/scene/edit';
import type { DataSet } from '../../../src/scene/kinds/data-set';
import { isMeasured, type Plot } from '../../../src/scene/kinds/plot';
import { type Message, message } from '../../../src/scene/message';
import { findObject, type Scene } from '../../../src/scene/scene';
import { conversion } from '../../../src/scene/units';
import type { ColumnChoice } from '../../../src/sim/measure/columns';
import { unitOf } from '../../../src/sim/measure/quantities';

type Data = Pick<DataSet, 'id' | 'columns'>;

/** What runs along x, and then each curve. */
function axesOf(plot: Plot | undefined, scene: Scene): Wanted[] {
  const wanted = (formula: string, unit = unitOf(formula, scene)): Wanted => ({
    name: formula.split('.')[1] ?? formula,
    unit,
  });
  const curves = plot?.curves.filter(({ formula }) => isMeasured(formula)) ?? [];
  // With no curve to match, a column in seconds may as well be a period, and the file's order is kept.
  return [
    plot?.curves.length ? wanted(plot.against) : { name: 't' },
    ...curves.map(({ formula }) => wanted(formula, plot?.unit)),
  ];
}

/** With no `plot`, on a new one. `plot` and `scene` are as they were before the edit. Gives the first series. */
export function showData(draft: Scene, { id, columns }: Data, scene: Scene, plot?: Plot): ColumnChoice {
  const [along, ...curves] = axesOf(plot, scene);
  const series = chooseColumns(columns, along, curves).map((choice) => ({ source: id, ...choice }));
  if (plot) findObject(draft, plot.id, 'plot')!.series.push(...series);
  else addObject(draft, { kind: 'plot', series });
  return series[0];
}

/** For each column whose unit cannot be turned into that of the plot's curves. */
export function unitMismatches({ columns }: Data, choice: ColumnChoice, plot: Plot, scene: Scene): Message[] {
  const axes = axesOf(plot, scene);
  return (axes.length > 1 ? [choice.x, choice.y] : []).flatMap((name, axis) => {
    const [unit, wanted] = [columns.find((column) => column.name === name)?.unit, axes[axis].unit];
    if (!unit || !wanted || conversion(unit, wanted) !== undefined) return [];
    return message('{{name}} is in {{unit}}, which cannot be converted to {{wanted}}, and is drawn as it is.', {
      name,
      unit,
      wanted,
    });
  });
}
