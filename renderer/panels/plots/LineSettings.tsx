// A plot's curves, points and bars, each with its name and colour.
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Line, linesOf } from '../../../src/draw/plot/lines';
import { seriesColor } from '../../../src/draw/readouts/ghosts';
import { THEMES } from '../../../src/draw/theme';
import type { Plot } from '../../../src/scene/kinds/plot';
import { columnsOf } from '../../../src/sim/measure/columns';
import { currentScene } from '../../editor/document';
import { useReadings } from '../../playback/readings-store';
import { Button, IconButton } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { Popover } from '../../ui/Popover';
import { Select } from '../../ui/Select';
import { Swatches } from '../../ui/Swatches';
import { TextInput } from '../../ui/TextInput';
import { useTheme } from '../../ui/theme';
import { FormulaField } from '../measure/FormulaField';
import { assign, changePlot } from './host';

type List = 'curves' | 'series' | 'populations';

const SWATCHES = Array.from({ length: 8 }, (_, index) => seriesColor(index, THEMES.light));

interface ItemProps {
  plot: Plot;
  list: List;
  index: number;
}

function ColorButton({
  color,
  label,
  onChange,
}: {
  color?: string;
  label: string;
  onChange(color?: string): void;
}): ReactNode {
  const swatch = <button type="button" className="swatch" style={{ color }} aria-label={label} />;
  return (
    <Popover label={label} trigger={swatch} side="left" className="color-picker">
      <Swatches colors={SWATCHES} onPick={onChange} />
      <Button onClick={() => onChange()}>{t('Use the automatic colour')}</Button>
    </Popover>
  );
}

function Columns({ plot, index }: ItemProps): ReactNode {
  const series = plot.series[index];
  const scene = currentScene();
  const names = columnsOf(scene.objects[series.source], scene)?.map(({ name }) => name) ?? [];
  // By place, since a column may have any name.
  const options = names.map((label, place) => ({ value: String(place), label }));
  const parts = [
    { key: 'y', sign: 'y', label: t('Column along y') },
    { key: 'yError', sign: '±', label: t('Error bars along y') },
    { key: 'x', sign: 'x', label: t('Column along x') },
    { key: 'xError', sign: '±', label: t('Error bars along x') },
  ] as const;
  return (
    <div className="plot-columns">
      {parts.slice(0, plot.histogram ? 1 : 4).map(({ key, sign, label }) => (
        <div key={key} className="row-controls">
          <span className="muted">{sign}</span>
          <Select
            label={label}
            value={String(names.indexOf(series[key]!))}
            options={sign === '±' ? [{ value: '-1', label: t('None') }, ...options] : options}
            onChange={(place) =>
              changePlot(plot.id, (draft) => assign(draft.series[index], { [key]: names[Number(place)] }))
            }
          />
        </div>
      ))}
    </div>
  );
}

function Item({ line, number, ...props }: ItemProps & { line?: Line; number: number }): ReactNode {
  const { plot, list, index } = props;
  const mistakes = useReadings((state) => state.readings?.mistakes);
  const change = (fields: { name?: string; color?: string; formula?: string }): void =>
    changePlot(plot.id, (draft) => assign<typeof fields>(draft[list][index], fields));
  const remove = (draft: Plot): void => {
    draft[list].splice(index, 1);
    // The fit stays with its line, which may now be one place earlier.
    const [fitted, place] = draft.fit?.line?.split('.') ?? [];
    if (fitted === list && Number(place) === index) delete draft.fit;
    else if (fitted === list && Number(place) > index) draft.fit!.line = `${list}.${Number(place) - 1}`;
  };
  return (
    <div className="plot-item">
      <ColorButton
        color={line?.color}
        label={t('Colour of curve {{number}}', { number })}
        onChange={(color) => change({ color })}
      />
      <TextInput
        label={t('Name of curve {{number}}', { number })}
        value={plot[list][index].name ?? ''}
        placeholder={line?.label}
        onCommit={(text) => change({ name: text.trim() || undefined })}
      />
      <IconButton
        small
        icon={X}
        label={t('Remove curve {{number}}', { number })}
        onClick={() => changePlot(plot.id, remove)}
      />
      {list === 'series' && <Columns {...props} />}
      {list === 'curves' && (
        <FormulaField
          label={t('Curve {{number}}', { number })}
          value={plot.curves[index].formula}
          mistake={mistakes?.get(plot.curves[index].formula)}
          onChange={(formula) => change({ formula })}
        />
      )}
    </div>
  );
}

export function LineSettings({ plot }: { plot: Plot }): ReactNode {
  const lines = linesOf(plot, { scene: currentScene(), traces: new Map(), kept: [], theme: THEMES[useTheme()], t });
  const lists: List[] = plot.histogram ? ['curves', 'populations', 'series'] : ['curves', 'series'];
  return lists
    .flatMap((list) => plot[list].map((_, index) => ({ list, index, key: `${list}.${index}` })))
    .map(({ key, ...place }, order) => (
      <Item key={key} plot={plot} {...place} line={lines.find((line) => line.key === key)} number={order + 1} />
    ));
}
