import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { helpOf, MIXED, valueOf } from '../../../fields/binding';
import { MixedRow } from '../../../fields/controls/basic';
import type { ControlProps } from '../../../fields/subject';
import { setValue, showRefusal } from '../../../fields/write';
import { Button, IconButton } from '../../../ui/Button';
import { t } from '../../../ui/i18n';
import { NumberInput } from '../../../ui/NumberField';
import { Row } from '../../../ui/Row';
import { TextInput } from '../../../ui/TextInput';

/** A body's own variables: a name and a number for each. The first that is added is its health. */
export function VariablesControl({ binding }: ControlProps): ReactNode {
  const record = valueOf<Record<string, number>>(binding) ?? {};
  if (record === MIXED) return <MixedRow binding={binding} />;
  const entries = Object.entries(record);
  const store = (next: [string, number][]): string | undefined =>
    setValue(binding, next.length > 0 ? Object.fromEntries(next) : undefined);
  const rename = (index: number, name: string): string | undefined => {
    if (Object.hasOwn(record, name)) return t('Each variable needs a name of its own.');
    return store(entries.with(index, [name, entries[index][1]]));
  };
  const remove = (index: number): void => showRefusal(store(entries.toSpliced(index, 1)));
  const add = (): void => {
    let number = 1;
    while (Object.hasOwn(record, `count${number}`)) number++;
    showRefusal(store([...entries, 'health' in record ? [`count${number}`, 0] : ['health', 10]]));
  };
  return (
    <>
      <Row label={binding.label} help={helpOf(binding)}>
        <Button variant="quiet" icon={Plus} onClick={add}>
          {t('Add a variable')}
        </Button>
      </Row>
      {entries.map(([name, value], index) => (
        <div key={index} className="list-item">
          <div className="row-controls">
            <TextInput label={t('Variable name')} value={name} onCommit={(text) => rename(index, text.trim())} />
            <NumberInput
              label={t('Value of {{name}}', { name })}
              value={value}
              onChange={(next) => store(entries.with(index, [name, next]))}
            />
          </div>
          <IconButton small icon={Minus} label={t('Remove {{item}}', { item: name })} onClick={() => remove(index)} />
        </div>
      ))}
    </>
  );
}
