import type { ReactNode } from 'react';
import { cardBoxes } from '../../../src/draw/screen-cards';
import type { Bounds } from '../../../src/math/bounds';
import type { Card } from '../../../src/scene/kinds/cards';
import { anchorOnCanvas, putInWorld, putOnScreen } from '../../editor/screen-cards';
import { fieldBindings, helpOf, MIXED, shared } from '../../fields/binding';
import { Fields } from '../../fields/Fields';
import type { ControlProps } from '../../fields/subject';
import { changeOwners, dropFormulas, showRefusal } from '../../fields/write';
import { currentMoment } from '../../playback/moment';
import { Checkbox } from '../../ui/Checkbox';
import { t } from '../../ui/i18n';
import { Row } from '../../ui/Row';

const STACKED = { label: 'Stacked', help: 'It takes the next free place in its corner. Drag it to put it elsewhere.' };

function stack(card: Card): void {
  delete card.screen!.offset;
  dropFormulas(card, ['screen', 'offset']);
}

/** A hidden card has no box. */
function unstack({ screen }: Card, box: Bounds | undefined): void {
  Object.assign(screen!, box ? anchorOnCanvas(box) : { offset: [0, 0] });
}

/** Takes cards from the world to the screen and back, without a jump. */
export function ScreenControl({ binding }: ControlProps): ReactNode {
  const { subject, path, field, label } = binding;
  const onScreen = shared(subject, (card) => (card as Card).screen !== undefined);
  const isStacked = shared(subject, (card) => !(card as Card).screen?.offset);
  const change = (name: string, apply: (card: Card) => void): void =>
    showRefusal(changeOwners(subject, name, (card) => apply(card as Card)));
  const move = (on: boolean): void => {
    const view = currentMoment();
    change(field.label, (card) => {
      (on ? putOnScreen : putInWorld)(card, view);
      if (!on) dropFormulas(card, path);
    });
  };
  const restack = (on: boolean): void => {
    const boxes = cardBoxes(currentMoment());
    change(STACKED.label, (card) => (on ? stack(card) : unstack(card, boxes.get(card.id))));
  };
  return (
    <div className={onScreen === true ? 'card' : undefined}>
      <Row label={label} help={helpOf(binding)}>
        <Checkbox label={label} checked={onScreen === MIXED ? 'indeterminate' : onScreen} onChange={move} />
      </Row>
      {onScreen === true && (
        <>
          <Row label={t(STACKED.label)} help={t(STACKED.help)}>
            <Checkbox
              label={t(STACKED.label)}
              checked={isStacked === MIXED ? 'indeterminate' : isStacked}
              onChange={restack}
            />
          </Row>
          <Fields bindings={fieldBindings(subject, path)} nested />
        </>
      )}
    </div>
  );
}
