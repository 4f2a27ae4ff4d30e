import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { ALL_LAYERS } from '../../../src/scene/fields';
import { Button } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { Popover } from '../../ui/Popover';
import { Row } from '../../ui/Row';
import { helpOf, MIXED, valueInEffect, valueOf } from '../binding';
import type { ControlProps } from '../subject';
import { setValue } from '../write';

const LAYERS = Array.from({ length: 32 }, (_, index) => index);

const holds = (mask: number, layer: number): boolean => ((mask >>> layer) & 1) === 1;

export function layerWords(mask: number): string {
  if (mask === 0) return t('None');
  if (mask === ALL_LAYERS) return t('All');
  const numbers = (on: boolean): number[] =>
    LAYERS.filter((layer) => holds(mask, layer) === on).map((layer) => layer + 1);
  return numbers(true).length > 16
    ? t('All but {{layers}}', { layers: numbers(false).join(', ') })
    : numbers(true).join(', ');
}

export function LayersControl({ binding }: ControlProps): ReactNode {
  const { field, label } = binding;
  const own = valueOf<number>(binding);
  const value = valueInEffect<number>(binding) ?? 0;
  const mask = value === MIXED ? 0 : value;
  const trigger = (
    <button type="button" className="select" aria-label={label} data-placeholder={typeof own !== 'number' || undefined}>
      <span>{value === MIXED ? t('Mixed') : layerWords(mask)}</span>
      <ChevronDown size={12} />
    </button>
  );
  return (
    <Row label={label} help={helpOf(binding)}>
      <Popover label={label} trigger={trigger} className="layers">
        <div className="layer-grid">
          {LAYERS.map((layer) => (
            <button
              key={layer}
              type="button"
              className="icon-button"
              aria-pressed={holds(mask, layer)}
              onClick={() => setValue(binding, (mask ^ (1 << layer)) >>> 0)}
            >
              {layer + 1}
            </button>
          ))}
        </div>
        <Button onClick={() => setValue(binding, ALL_LAYERS)}>{t('All')}</Button>
        <Button onClick={() => setValue(binding, 0)}>{t('None')}</Button>
        {field.optional && <Button onClick={() => setValue(binding, undefined)}>{t('Default')}</Button>}
      </Popover>
    </Row>
  );
}
