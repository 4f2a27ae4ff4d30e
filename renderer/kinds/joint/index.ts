import type { Joint, JointType } from '../../../src/scene/kinds/joint';
import { startingLength, writeDownStart } from '../../../src/scene/mechanism/starting';
import { CONNECTOR_BLOCK } from '../../../src/sim/blocks';
import { endsOutline, NO_OUTLINE } from '../../editor/outline';
import { type EditorKind, toolIcon } from '../kind';
import { gearEditing } from './gear';
import { rodEditing, stringEditing } from './links';
import { hingeEditing, sliderEditing, weldEditing } from './pins';
import { pulleyEditing } from './pulley';
import { railEditing } from './rail';
import { servoEditing } from './servo';
import type { JointEditing } from './type';
import { wheelEditing } from './wheel';

/** Within a group of the tool strip, the tools stand in this order. */
const JOINT_EDITING: { [Type in JointType]: JointEditing<Type> } = {
  rod: rodEditing,
  string: stringEditing,
  pulley: pulleyEditing,
  hinge: hingeEditing,
  weld: weldEditing,
  slider: sliderEditing,
  wheel: wheelEditing,
  gear: gearEditing,
  rail: railEditing,
  servo: servoEditing,
};

const editingOf = ({ type }: Joint): JointEditing<JointType> => JOINT_EDITING[type] as JointEditing<JointType>;

export const jointEditing: EditorKind<Joint> = {
  icon: (joint) => toolIcon(editingOf(joint).tool),
  tools: Object.values(JOINT_EDITING).map(({ tool }) => tool),
  handles: (joint, context) => editingOf(joint).handles?.(joint, context) ?? [],
  frame: null,
  outline: (joint) => ({
    ...NO_OUTLINE,
    centers: [...endsOutline(joint).centers, ...(editingOf(joint).points?.(joint) ?? [])],
  }),
  startFrom(joint, frame, design) {
    if (!frame.latest(CONNECTOR_BLOCK.intact)) return 'gone';
    writeDownStart(joint, design);
    editingOf(joint).startFrom?.(joint, frame, design);
    return undefined;
  },
  // prettier-ignore
  leads: () => [
    'type', 'length', 'ratio', 'motor', 'spring', 'limits', 'maxForce', 'maxTorque', 'rate', 'axis', 'breakForce',
    'a', 'via', 'over', 'b', 'woundA', 'woundB', 'jointA', 'jointB', 'color',
  ],
  fallbacks: { length: startingLength },
  suited: (joint, key, scene) => editingOf(joint).suited?.(joint, key, scene),
  afterSplice: (joint, ...change) => editingOf(joint).afterSplice?.(joint, ...change),
  end: (joint, key) => editingOf(joint).end?.(joint, key) ?? {},
};
