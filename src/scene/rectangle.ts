import { field, positive, vec2 } from './fields';

/** The fields of an upright area of the world. */
export const rectangle = {
  center: field(
    vec2.default((): [number, number] => [0, 3]),
    { label: 'Centre', unit: 'm' },
  ),
  width: field(positive.default(10), { label: 'Width', unit: 'm' }),
  height: field(positive.default(6), { label: 'Height', unit: 'm' }),
};
