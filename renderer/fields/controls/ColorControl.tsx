import { X } from 'lucide-react';
import type { PointerEvent, ReactNode } from 'react';
import { HexAlphaColorPicker } from 'react-colorful';
import { PALETTE } from '../../../src/draw/theme';
import { IconButton } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { Popover } from '../../ui/Popover';
import { Row } from '../../ui/Row';
import { bracketDrag } from '../../ui/scrub';
import { Swatches } from '../../ui/Swatches';
import { TextInput } from '../../ui/TextInput';
import { helpOf, MIXED, valueInEffect, valueOf } from '../binding';
import type { ControlProps } from '../subject';
import { editGesture, setValue } from '../write';

const SWATCHES = [...PALETTE, '#8a93a3'];

/** Takes `f80`, `#F80` and `#ff8800cc` alike. */
function readHex(text: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/.exec(text.normalize('NFKC').trim().toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

export function ColorControl({ binding }: ControlProps): ReactNode {
  const { field, label } = binding;
  const value = valueOf<string>(binding);
  const inEffect = valueInEffect<string>(binding);
  const color = inEffect === MIXED ? undefined : inEffect;
  const commit = (text: string): string | undefined => {
    if (text.trim() === '' && field.optional) return setValue(binding, undefined);
    const hex = readHex(text);
    return hex ? setValue(binding, hex) : t('Enter a colour such as #2563eb.');
  };
  const beginPick = (event: PointerEvent): void => bracketDrag(event, editGesture(field.label));
  const swatch = (
    <button
      type="button"
      className={`swatch ${color ? '' : 'unset'}`}
      style={{ color }}
      aria-label={t('Pick: {{field}}', { field: label })}
    />
  );
  return (
    <Row label={label} help={helpOf(binding)}>
      <Popover label={label} trigger={swatch} side="left" className="color-picker">
        <Swatches colors={SWATCHES} onPick={(hex) => setValue(binding, hex)} />
        <HexAlphaColorPicker
          color={color ?? SWATCHES[0]}
          onPointerDownCapture={beginPick}
          onChange={(hex) => setValue(binding, hex)}
        />
      </Popover>
      <TextInput
        label={label}
        value={typeof value === 'string' ? value : ''}
        placeholder={value === MIXED ? t('Mixed') : t('Auto')}
        onCommit={commit}
      />
      {field.optional && value !== undefined && (
        <IconButton small icon={X} label={t('Use the automatic colour')} onClick={() => setValue(binding, undefined)} />
      )}
    </Row>
  );
}
