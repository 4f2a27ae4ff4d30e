import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { limitsProblem, MAX_BINS, type Plot } from '../../../src/scene/kinds/plot';
import { useReadings } from '../../playback/readings-store';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { t, translateMessage } from '../../ui/i18n';
import { Menu, type MenuEntry } from '../../ui/Menu';
import { NumberInput } from '../../ui/NumberField';
import { Row } from '../../ui/Row';
import { TextInput } from '../../ui/TextInput';
import { FormulaField } from '../measure/FormulaField';
import { sceneQuantityEntries } from '../measure/measuring';
import { type Addition, additionEntries } from './choices';
import { assign, changePlot } from './host';
import { LineSettings } from './LineSettings';

function againstEntries(choose: (formula: string) => void): MenuEntry[] {
  return [{ label: t('Time'), shortcut: 't', run: () => choose('t') }, 'separator', ...sceneQuantityEntries(choose)];
}

function AxisSettings({ plot, axis, label }: { plot: Plot; axis: 'xAxis' | 'yAxis'; label: string }): ReactNode {
  const { title = '', log = false, ...limits } = plot[axis] ?? {};
  const change = (fields: NonNullable<Plot['xAxis']>): string | undefined => {
    const next = assign({ ...plot[axis] }, fields);
    const problem = ('min' in fields || 'max' in fields) && limitsProblem(next);
    if (problem) return translateMessage(problem);
    changePlot(plot.id, (draft) => assign(draft, { [axis]: Object.keys(next).length > 0 ? next : undefined }));
    return undefined;
  };
  const named = (part: string): string => `${label}: ${part}`;
  const limit = (end: 'min' | 'max', name: string): ReactNode => (
    <NumberInput
      label={named(name)}
      value={limits[end]}
      placeholder={name}
      onChange={(value) => change({ [end]: value })}
      onClear={() => change({ [end]: undefined })}
    />
  );
  const toggleLog = (isOn: boolean): void => {
    // A logarithmic axis cannot reach 0, so such a limit goes.
    const [min, max] = [limits.min, limits.max].map((end) => (isOn && !(end! > 0) ? undefined : end));
    change({ log: isOn || undefined, min, max });
  };
  return (
    <div role="group" aria-label={label} className="plot-axis">
      <Row label={label}>
        <TextInput
          label={named(t('Title'))}
          value={title}
          placeholder={t('Title')}
          onCommit={(text) => change({ title: text.trim() || undefined })}
        />
      </Row>
      <div className="row-controls">
        {limit('min', t('From'))}
        {limit('max', t('To'))}
        <Checkbox showLabel label={t('Logarithmic')} checked={log} onChange={toggleLog} />
      </div>
    </div>
  );
}

export function PlotSettings({ plot }: { plot: Plot }): ReactNode {
  const mistakes = useReadings((state) => state.readings?.mistakes);
  const change = (fields: Partial<Plot>): void => changePlot(plot.id, (draft) => assign(draft, fields));
  // What was chosen along one quantity means nothing along another.
  const changeAcross = (fields: Partial<Plot>): void => change({ ...fields, range: undefined, xAxis: undefined });
  const add = ({ curves = [], series = [], populations = [] }: Addition): void =>
    changePlot(plot.id, (draft) => [
      draft.curves.push(...curves),
      draft.series.push(...series),
      draft.populations.push(...populations),
    ]);
  return (
    <>
      <LineSettings plot={plot} />
      <div className="row-controls plot-adding">
        <Menu entries={() => additionEntries(plot.histogram !== undefined, add)}>
          <Button icon={Plus}>{t('Add a curve')}</Button>
        </Menu>
        <FormulaField
          key={plot.curves.length}
          label={t('Add a formula')}
          value=""
          optional
          entries={null}
          placeholder={t('Or type a formula')}
          onChange={(formula) => formula && add({ curves: [{ formula }] })}
        />
      </div>
      <Row label={t('Title')}>
        <TextInput
          label={t('Title')}
          value={plot.name ?? ''}
          onCommit={(text) => change({ name: text || undefined })}
        />
        <Checkbox
          showLabel
          label={t('Histogram')}
          checked={plot.histogram !== undefined}
          onChange={(isOn) => changeAcross({ histogram: isOn ? {} : undefined, yAxis: undefined, fit: undefined })}
        />
      </Row>
      {plot.histogram ? (
        <Row label={t('Bins')}>
          <NumberInput
            label={t('Bins')}
            value={plot.histogram.bins}
            placeholder={t('Auto')}
            integer
            min={1}
            max={MAX_BINS}
            onChange={(bins) => change({ histogram: { bins } })}
            onClear={() => change({ histogram: {} })}
          />
        </Row>
      ) : (
        (plot.curves.length > 0 || plot.series.length === 0) && (
          <Row label={t('Against')}>
            <FormulaField
              label={t('Against')}
              value={plot.against}
              mistake={mistakes?.get(plot.against)}
              entries={againstEntries}
              onChange={(against) => against !== plot.against && changeAcross({ against })}
            />
          </Row>
        )
      )}
      <AxisSettings plot={plot} axis="xAxis" label={t('Horizontal axis')} />
      <AxisSettings plot={plot} axis="yAxis" label={t('Vertical axis')} />
    </>
  );
}
