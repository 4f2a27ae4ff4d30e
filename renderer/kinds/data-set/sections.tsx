import './data-set.css';
import { ChartScatter, MoveLeft, Plus, X } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { spareColumn, withColumn } from '../../../src/formats/measured/choose';
import { nameOf } from '../../../src/scene/kind';
import { type DataSet, valuesOf } from '../../../src/scene/kinds/data-set';
import type { Plot } from '../../../src/scene/kinds/plot';
import { findObject, objectsOfKind, type Scene } from '../../../src/scene/scene';
import { seriesPoints } from '../../../src/sim/measure/columns';
import { unitOf } from '../../../src/sim/measure/quantities';
import { headingOf } from '../../../src/sim/measure/trials';
import type { Subject } from '../../fields/subject';
import { showRefusal, tryEdit } from '../../fields/write';
import { Button } from '../../ui/Button';
import { t, translateMessage } from '../../ui/i18n';
import { Row } from '../../ui/Row';
import { Section } from '../../ui/Section';
import { Select } from '../../ui/Select';
import { showDockTab } from '../../ui/tabs';
import { TextInput } from '../../ui/TextInput';
import { showData, unitMismatches } from './showing';

const LABELS = {
  columns: { label: 'Choose columns' },
  shift: { label: 'Start at 0' },
  unit: { label: 'Change a unit' },
};

const ROLES = [
  { key: 'x', label: 'Along x' },
  { key: 'y', label: 'Along y' },
  { key: 'xError', label: 'Error in x' },
  { key: 'yError', label: 'Error in y' },
] as const;

const NONE = 'none';

const onlyData = ({ owners }: Subject): DataSet | undefined =>
  owners.length === 1 ? (owners[0] as DataSet) : undefined;

function changeSeries(plot: Plot, change: (series: Plot['series']) => unknown): void {
  showRefusal(tryEdit(LABELS.columns.label, (draft) => void change(findObject(draft, plot.id, 'plot')!.series)));
}

function SeriesRows({
  data,
  plot,
  index,
  scene,
}: {
  data: DataSet;
  plot: Plot;
  index: number;
  scene: Scene;
}): ReactNode {
  const series = plot.series[index];
  const options = data.columns.map((column, place) => ({ value: String(place), label: headingOf(column) }));
  const choose = (key: (typeof ROLES)[number]['key'], value: string): void =>
    changeSeries(plot, (all) => {
      if (value === NONE) return delete all[index][key];
      if (key !== 'y') return (all[index][key] = data.columns[+value].name);
      delete all[index].xError;
      delete all[index].yError;
      return Object.assign(all[index], withColumn(data.columns, series, data.columns[+value]));
    });
  return (
    <>
      {ROLES.map(({ key, label }) => (
        <Row key={key} label={t(label)}>
          <Select
            label={t(label)}
            value={
              series[key] === undefined ? NONE : String(data.columns.findIndex(({ name }) => name === series[key]))
            }
            options={key.length > 1 ? [{ value: NONE, label: t('None') }, ...options] : options}
            onChange={(value) => choose(key, value)}
          />
        </Row>
      ))}
      {unitMismatches(data, series, plot, scene).map((sentence) => (
        <p key={sentence.text} className="muted row-note">
          {translateMessage(sentence)}
        </p>
      ))}
    </>
  );
}

/** The columns that each plot shows of the data. */
export function SeriesSection({ subject }: { subject: Subject }): ReactNode {
  const [data, { scene }] = [onlyData(subject), subject];
  if (!data || data.columns.length < 2) return null;
  const uses = objectsOfKind(scene, 'plot').flatMap((plot) =>
    plot.series.flatMap((series, index) => (series.source === data.id ? { plot, index, series } : [])),
  );
  const [first] = uses;
  const plotAnew = (): void => {
    showRefusal(tryEdit(LABELS.columns.label, (draft) => void showData(draft, data, scene)));
    showDockTab('plots');
  };
  const spare = spareColumn(
    data.columns,
    uses.map(({ series }) => series),
  );
  const startAtZero = (): void => {
    const units = { x: first.plot.curves.length > 0 ? unitOf(first.plot.against, scene) : undefined };
    const start = seriesPoints({ ...data, shift: 0 }, first.series, units)?.points.x[0] ?? 0;
    showRefusal(tryEdit(LABELS.shift.label, (draft) => void ((draft.objects[data.id] as DataSet).shift = 0 - start)));
  };
  return (
    <div className="inspector-block">
      {uses.map(({ plot, index }) => (
        <Fragment key={`${plot.id} ${index}`}>
          {uses.length > 1 && (
            <Row label={nameOf(plot)}>
              <Button icon={X} onClick={() => changeSeries(plot, (all) => all.splice(index, 1))}>
                {t('Take off the plot')}
              </Button>
            </Row>
          )}
          <SeriesRows data={data} plot={plot} index={index} scene={scene} />
        </Fragment>
      ))}
      <div className="preset-buttons data-buttons">
        {first && (
          <Button icon={MoveLeft} onClick={startAtZero}>
            {t(LABELS.shift.label)}
          </Button>
        )}
        {first && spare && (
          <Button
            icon={Plus}
            onClick={() =>
              changeSeries(first.plot, (all) =>
                all.push({ source: data.id, ...withColumn(data.columns, first.series, spare) }),
              )
            }
          >
            {t('Another column')}
          </Button>
        )}
        <Button icon={ChartScatter} onClick={plotAnew}>
          {t('New plot')}
        </Button>
      </div>
    </div>
  );
}

/** For a file that gave no units, or gave them in a way that was not understood. */
export function UnitsSection({ subject }: { subject: Subject }): ReactNode {
  const data = onlyData(subject);
  if (!data?.columns.length) return null;
  const setUnit = (index: number, unit: string): string | undefined =>
    tryEdit(LABELS.unit.label, (draft) => {
      const column = (draft.objects[data.id] as DataSet).columns[index];
      if (unit === '') delete column.unit;
      else column.unit = unit;
    });
  const rows = valuesOf(data.columns[0]).length;
  return (
    <Section id="data-units" title={t('Units of the columns')}>
      {data.columns.map(({ name, unit = '' }, index) => (
        <Row key={index} label={name}>
          <TextInput
            label={t('Unit of {{name}}', { name })}
            value={unit}
            onCommit={(text) => setUnit(index, text.trim())}
          />
        </Row>
      ))}
      <p className="muted row-note">{t('Rows: {{rows}}', { rows: rows.toLocaleString('en') })}</p>
    </Section>
  );
}
