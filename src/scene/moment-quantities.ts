// The moments of single forces about a pivot, as in `pivot.weightMoment`, or from one source, `pivot.normalMoment.box`.
import { FORCE_TYPES, forceQuantityLabel, type ForceType, isInertial, type Words } from './force-quantities';

export interface MomentQuantity {
  type: ForceType;
  /** The id of the object that exerts the force. For one that nothing exerts, such as weight, of the body that has it. */
  source?: string;
}

export const momentQuantityName = ({ type, source }: MomentQuantity): string =>
  source === undefined ? `${type}Moment` : `${type}Moment.${source}`;

/** Reads what follows a pivot's id. `has` says whether there is an object with an id. */
export function parseMomentQuantity(name: string, has: (id: string) => boolean): MomentQuantity | undefined {
  const [own, source, ...more] = name.split('.');
  const type = (Object.keys(FORCE_TYPES) as ForceType[]).find((each) => own === `${each}Moment` && !isInertial(each));
  return type && more.length === 0 && (source === undefined || has(source)) ? { type, source } : undefined;
}

export function momentQuantityLabel({ type }: MomentQuantity, sourceName: string | undefined, t: Words): string {
  const force = forceQuantityLabel({ type, aspect: 'size' }, undefined, t).toLowerCase();
  return sourceName === undefined
    ? t('Moment of {{force}}', { force })
    : t('Moment of {{force}} ({{source}})', { force, source: sourceName });
}
