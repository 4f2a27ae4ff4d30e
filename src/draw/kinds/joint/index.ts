import type { Joint, JointOf } from '../../../scene/kinds/joint';
import { type DrawKind, GLYPH_MARGIN } from '../../kind';
import { hides } from '../../marks';
import { connectorEnds } from '../../placement';
import { gearLook } from './gear';
import { rodLook, stringLook } from './links';
import type { JointLook } from './look';
import { hingeLook, railLook, servoLook, weldLook } from './pivots';
import { pulleyLook } from './pulley';
import { sliderLook, wheelLook } from './slides';

const looks: { [Type in Joint['type']]: JointLook<JointOf<Type>> } = {
  rod: rodLook,
  string: stringLook,
  hinge: hingeLook,
  weld: weldLook,
  servo: servoLook,
  slider: sliderLook,
  wheel: wheelLook,
  pulley: pulleyLook,
  gear: gearLook,
  rail: railLook,
};

const lookOf = (joint: Joint): JointLook<Joint> => looks[joint.type];

export const jointDrawing: DrawKind<Joint> = {
  layer: 'connectors',
  margin: GLYPH_MARGIN,
  paint(joint, context) {
    const ends = connectorEnds(joint, context);
    if (ends && !hides(context, 'joints')) lookOf(joint).paint(joint, ends, context);
  },
  figures(joint, moment) {
    const ends = connectorEnds(joint, moment);
    return ends ? lookOf(joint).figures(joint, ends, moment) : [];
  },
};
