import type { SceneObject } from '../../src/scene/kinds';
import type { Spring } from '../../src/scene/kinds/spring';
import type { Scene } from '../../src/scene/scene';
import { CONNECTOR_BLOCK } from '../../src/sim/blocks';
import { endsOutline } from '../editor/outline';
import { significant } from '../editor/rounding';
import { hoverAttachment } from '../tools/attaching';
import { anchorsOf, connecting, distanceBetweenEnds, spanOf, targetsOf } from '../tools/connecting';
import { loadOf, springFrequency } from '../tools/defaults';
import { endHandles } from '../tools/end-handles';
import type { Tool } from '../tools/tool';
import { type EditorKind, toolIcon } from './kind';

/** The lighter end, hung from the spring, stretches it by a fifth. */
function springStiffness(scene: Scene, span: number, targets: (SceneObject | undefined)[]): number {
  const loads = targets.flatMap((target) => loadOf(target) ?? []);
  return significant((loads.length > 0 ? Math.min(...loads) : 1) * springFrequency(scene, span / 5) ** 2, 2);
}

const springTool: Tool = {
  id: 'spring',
  title: 'Spring',
  hint: 'Drag from one end to the other. Each holds the body, rope or cloth under it, or else the world.',
  icon: 'M2 12h3l2-6 3.3 12 3.4-12L17 18l2-6h3',
  key: 'S',
  group: 'connectors',
  hover: hoverAttachment,
  press: (start) =>
    connecting('Add a spring', 'spring', start, (scene, ends) => ({
      kind: 'spring',
      ...anchorsOf(ends),
      stiffness: springStiffness(scene, spanOf(ends).span, targetsOf(ends)),
    })),
};

export const springEditing: EditorKind<Spring> = {
  icon: () => toolIcon(springTool),
  tools: [springTool],
  handles: endHandles,
  frame: null,
  outline: endsOutline,
  startFrom(spring, frame, design) {
    if (!frame.latest(CONNECTOR_BLOCK.intact)) return 'gone';
    spring.length ??= distanceBetweenEnds(spring, design);
    return undefined;
  },
  leads: () => ['stiffness', 'length', 'damping', 'breakForce', 'a', 'b', 'color'],
  fallbacks: { length: distanceBetweenEnds },
};
