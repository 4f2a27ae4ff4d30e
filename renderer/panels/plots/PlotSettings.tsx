import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Plot } from '../../../src/scene/kinds/plot';
import { edit } from '../../editor/document';
import { useReadings } from '../../playback/readings-store';
import { IconButton } from '../../ui/Button';
import { t } from '../../ui/i18n';
import type { MenuEntry } from '../../ui/Menu';
import { Row } from '../../ui/Row';
import { TextInput } from '../../ui/TextInput';
import { FormulaField } from '../measure/FormulaField';
import { sceneQuantityEntries } from '../measure/measuring';

const CHANGE = { label: 'Change a plot' };

function againstEntries(choose: (formula: string) => void): MenuEntry[] {
  return [{ label: t('Time'), shortcut: 't', run: () => choose('t') }, 'separator', ...sceneQuantityEntries(choose)];
}

export function PlotSettings({ plot }: { plot: Plot }): ReactNode {
  const mistakes = useReadings((state) => state.readings?.mistakes);
  const change = (apply: (draft: Plot) => unknown): void =>
    edit(CHANGE.label, (draft) => void apply(draft.objects[plot.id] as Plot));
  return (
    <>
      {plot.curves.map(({ formula }, index) => (
        <Row key={index} label={t('Curve {{number}}', { number: index + 1 })}>
          <FormulaField
            label={t('Curve {{number}}', { number: index + 1 })}
            value={formula}
            mistake={mistakes?.get(formula)}
            onChange={(next) => change((draft) => (draft.curves[index].formula = next))}
          />
          <IconButton
            small
            icon={X}
            label={t('Remove curve {{number}}', { number: index + 1 })}
            onClick={() => change((draft) => draft.curves.splice(index, 1))}
          />
        </Row>
      ))}
      <Row label={t('Add a curve')}>
        <FormulaField
          key={plot.curves.length}
          label={t('Add a curve')}
          value=""
          optional
          placeholder={t('Quantity or formula')}
          onChange={(formula) => formula && change((draft) => draft.curves.push({ formula }))}
        />
      </Row>
      <Row label={t('Against')}>
        <FormulaField
          label={t('Against')}
          value={plot.against}
          mistake={mistakes?.get(plot.against)}
          entries={againstEntries}
          onChange={(next) => change((draft) => (draft.against = next))}
        />
      </Row>
      <Row label={t('Title')}>
        <TextInput
          label={t('Title')}
          value={plot.name ?? ''}
          onCommit={(text) => change((draft) => (text === '' ? delete draft.name : (draft.name = text)))}
        />
      </Row>
    </>
  );
}
