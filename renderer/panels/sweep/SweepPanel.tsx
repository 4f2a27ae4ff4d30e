import '../layout/dock.css';
import './sweep.css';
import { FileImage, FileSpreadsheet, Table } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Series } from '../../../src/draw/plot/marks';
import { seriesColor } from '../../../src/draw/readouts/ghosts';
import { formatReading } from '../../../src/draw/text';
import { type Theme, THEMES } from '../../../src/draw/theme';
import { describeAt } from '../../../src/scene/describe';
import { parsePath } from '../../../src/scene/field-path';
import { ownerOf } from '../../../src/scene/formula/apply';
import { nameOf } from '../../../src/scene/kind';
import { ownerType } from '../../../src/scene/references';
import { findObject, hasObject, type Scene } from '../../../src/scene/scene';
import {
  rowOverrides,
  runCount,
  sweepHeader,
  type SweepOutcome,
  type SweepPlan,
  sweepRow,
} from '../../../src/sim/experiments/sweep-plan';
import { unitOf } from '../../../src/sim/measure/quantities';
import { formulaTitle, withUnit } from '../../../src/sim/measure/titles';
import { Trace } from '../../../src/sim/measure/trace';
import { useSweep } from '../../playback/sweeper';
import { IconButton } from '../../ui/Button';
import { t, translateMessage } from '../../ui/i18n';
import { useTheme } from '../../ui/theme';
import { ChartArea } from '../plots/ChartArea';
import { exportCsv, exportPlotPng } from '../plots/export';
import { SweepControls } from './SweepControls';

const MAX_LINES = 24;
const MAX_ROWS = 500;

interface Results {
  plan: SweepPlan;
  outcomes: readonly (SweepOutcome | undefined)[];
}

/** A varied field in words, such as “Position y of Red ball”. */
function fieldOf(scene: Scene, field: string): { title: string; unit?: string } {
  const [first, ...path] = parsePath(field);
  const id = String(first);
  if (id !== 'world' && !hasObject(scene, id)) return { title: field };
  const owner = ownerOf(scene, id);
  const variable = findObject(scene, id, 'variable');
  if (variable) return { title: nameOf(variable), unit: variable.unit };
  const described = describeAt(ownerType(owner), owner, path)?.field;
  if (!described) return { title: field };
  const last = path.at(-1);
  const quantity = t(described.label) + (last === 0 || last === 1 ? ` ${'xy'[last]}` : '');
  const title = 'kind' in owner ? t('{{quantity}} of {{name}}', { quantity, name: nameOf(owner) }) : quantity;
  return { title, unit: described.unit };
}

const isUnmet = (outcome: SweepOutcome | undefined): boolean => outcome !== undefined && 'isUnmet' in outcome;

/**
 * The first field runs along x. There is a line for each measure and each combination of the other fields. Runs that
 * never met their condition are no part of it, and stand apart as rings.
 */
function linesOf({ plan: { variations, measures, scene }, outcomes }: Results, theme: Theme): Series[] {
  const combinations = runCount(variations.slice(1));
  return Array.from({ length: Math.min(MAX_LINES, combinations * measures.length) }, (_, line) => {
    const [combination, measure] = [Math.floor(line / measures.length), line % measures.length];
    const [trace, apart] = [new Trace(), new Trace()];
    for (let row = combination; row < outcomes.length; row += combinations) {
      const outcome = outcomes[row];
      const [[, x]] = rowOverrides(variations, row);
      const y = outcome && 'values' in outcome ? outcome.values[measure] : NaN;
      trace.push(row, x, isUnmet(outcome) ? NaN : y);
      if (isUnmet(outcome)) apart.push(row, x, y);
    }
    const others = rowOverrides(variations, combination)
      .slice(1)
      .map(([field, value]) => `${fieldOf(scene, field).title} = ${formatReading(value, undefined)}`);
    const label = [
      ...(measures.length > 1 || others.length === 0 ? [formulaTitle(measures[measure], scene, t)] : []),
      ...others,
    ].join(', ');
    const look = { color: seriesColor(line, theme) };
    return [
      { ...look, trace, label, style: 'dotted' as const },
      ...(apart.length > 0 ? [{ ...look, trace: apart, label: t('Never met'), style: 'rings' as const }] : []),
    ];
  }).flat();
}

function ResultsTable({ plan, outcomes }: Results): ReactNode {
  return (
    <div className="sweep-table" tabIndex={0}>
      <table className="dock-table" aria-label={t('Results of the sweep')}>
        <thead>
          <tr>
            {sweepHeader(plan).map((title, column) => (
              <th key={column}>{title}</th>
            ))}
            {outcomes.some(isUnmet) && <th>{t('Or until')}</th>}
          </tr>
        </thead>
        <tbody>
          {outcomes.slice(0, MAX_ROWS).map((outcome, row) => (
            <tr key={row}>
              {sweepRow(plan, row, outcome).map(
                (cell, column) => cell !== null && <td key={column}>{formatReading(cell, undefined, 6)}</td>,
              )}
              {outcome && 'problem' in outcome && (
                <td className="problem" colSpan={plan.measures.length}>
                  {translateMessage(outcome.problem)}
                </td>
              )}
              {isUnmet(outcome) && <td className="sweep-unmet">{t('Never met')}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {outcomes.length > MAX_ROWS && <p className="empty">{t('Export the CSV for the rest of the rows.')}</p>}
    </div>
  );
}

function ResultsView(results: Results): ReactNode {
  const { plan, outcomes } = results;
  const [asTable, setAsTable] = useState(false);
  const series = linesOf(results, THEMES[useTheme()]);
  const { field } = plan.variations[0];
  const units = new Set(plan.measures.flatMap((measure) => unitOf(measure, plan.scene) ?? []));
  const across = fieldOf(plan.scene, field);
  const measured = [...(plan.measures.length === 1 ? [formulaTitle(plan.measures[0], plan.scene, t)] : []), ''];
  const chart = {
    series,
    x: { titles: [withUnit(across.title, across.unit)] },
    y: { titles: measured.map((title) => withUnit(title, [...units].join(', '))) },
  };

  const failures = outcomes.flatMap((outcome) => (outcome && 'problem' in outcome ? [outcome.problem] : []));
  const warnings = outcomes.flatMap((outcome) =>
    outcome && 'warnings' in outcome ? outcome.warnings.slice(0, 1) : [],
  );
  const unmet = outcomes.filter(isUnmet).length;
  const rows = (): (string | number | null)[][] => [
    [...sweepHeader(plan), ...(unmet > 0 ? [t('Or until')] : [])],
    ...outcomes.map((outcome, row) => [
      ...sweepRow(plan, row, outcome),
      ...(unmet > 0 ? [isUnmet(outcome) ? t('Never met') : null] : []),
    ]),
  ];
  return (
    <section className="plot" aria-label={t('Results of the sweep')}>
      <header className="plot-head">
        <div className="plot-legend">
          {series.map(({ label, color, style }, index) => (
            <span key={index} className="plot-legend-entry">
              <span className={`series-swatch ${style}`} style={{ color }} />
              <span className="ellipsis">{label}</span>
            </span>
          ))}
        </div>
        <IconButton
          small
          icon={Table}
          label={t('Show as a table')}
          pressed={asTable}
          onClick={() => setAsTable(!asTable)}
        />
        <IconButton small icon={FileSpreadsheet} label={t('Export CSV…')} onClick={() => exportCsv('sweep', rows)} />
        <IconButton
          small
          icon={FileImage}
          label={t('Export PNG…')}
          onClick={() => exportPlotPng('sweep', { chart, legend: series })}
        />
      </header>
      {asTable ? (
        <ResultsTable {...results} />
      ) : (
        <div className="plot-body">
          <ChartArea chart={chart} label={t('Plot of the sweep')} />
        </div>
      )}

      {failures.length > 0 && (
        <p className="sweep-failures" role="alert">
          {t('Runs that failed: {{failed}}.', { failed: failures.length })} {translateMessage(failures[0])}
        </p>
      )}
      {unmet > 0 && (
        <p className="sweep-failures" role="status">
          {t('Runs that never met their condition, and are read at {{time}} s: {{unmet}}.', { time: plan.time, unmet })}
        </p>
      )}
      {warnings.length > 0 && (
        <p className="sweep-failures" role="status">
          {t('Runs with warnings: {{warned}}.', { warned: warnings.length })} {translateMessage(warnings[0])}
        </p>
      )}
    </section>
  );
}

export function SweepPanel(): ReactNode {
  const { plan, outcomes } = useSweep();
  return (
    <div className="dock-panel">
      <SweepControls />
      {plan ? (
        <ResultsView plan={plan} outcomes={outcomes} />
      ) : (
        <p className="empty">
          {t('A sweep runs the scene once for each value of a field, and plots what it measures.')}
        </p>
      )}
    </div>
  );
}
