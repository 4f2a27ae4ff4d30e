import { SlidersHorizontal } from 'lucide-react';
import { sliderRange, sliderTrack, sliderValueAt } from '../../src/draw/kinds/variable-slider';
import { segmentDistance } from '../../src/math/polygon';
import { removeValue } from '../../src/scene/edit';
import type { VariableSlider } from '../../src/scene/kinds/cards';
import type { Variable } from '../../src/scene/kinds/variable';
import { findObject, type Scene } from '../../src/scene/scene';
import { currentScene } from '../editor/document';
import { currentCamera } from '../editor/view';
import { cardFrame } from '../tools/cards';
import { dragEdit } from '../tools/gestures';
import type { Pointer, Widget } from '../tools/tool';
import type { EditorKind } from './kind';

/** Limits that were left out are written down, or they would shift with the value. */
export function slideVariable(draft: Scene, variable: Variable, value: number): void {
  const { min, max } = sliderRange(variable);
  const target = draft.objects[variable.id] as Variable;
  if (variable.formulas?.value !== undefined) removeValue(target, ['formulas', 'value']);
  Object.assign(target, { value, min, max });
}

function knobOf(slider: VariableSlider): Widget {
  function isOnTrack({ screen, reach }: Pointer): boolean {
    const { from, to, radius } = sliderTrack(slider, currentCamera());
    return segmentDistance(screen, from, to) <= radius + reach / 2;
  }
  return {
    hover: (pointer) => (isOnTrack(pointer) ? { cursor: 'pointer', hint: 'Drag to change the variable.' } : undefined),
    press(start) {
      const variable = findObject(currentScene(), slider.variable, 'variable');
      if (!variable || !isOnTrack(start)) return undefined;
      return dragEdit(
        { label: 'Move a slider', onClick: true, snaps: false, cursor: 'grabbing' },
        (draft, { screen }) => {
          const { from, to } = sliderTrack(slider, currentCamera());
          slideVariable(
            draft,
            variable,
            sliderValueAt(sliderRange(variable), (screen[0] - from[0]) / (to[0] - from[0])),
          );
        },
      );
    },
  };
}

export const variableSliderEditing: EditorKind<VariableSlider> = {
  icon: () => SlidersHorizontal,
  tools: [],
  handles: null,
  frame: cardFrame,
  outline: null,
  startFrom: null,
  widget: knobOf,
};
