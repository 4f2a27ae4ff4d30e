import type { HandleSource } from '../tool';
import { clothPinHandles } from './cloth-pins';
import { connectorHandles } from './connector';
import { effectHandles } from './effects';
import { pointHandles } from './points';
import { velocityHandles } from './velocity';

/** Where two handles coincide, the one from the earlier source is picked. */
// prettier-ignore
export const handleSources: readonly HandleSource[] = [
  pointHandles,
  connectorHandles,
  velocityHandles,
  clothPinHandles,
  effectHandles,
];
