import { SlidersHorizontal } from 'lucide-react';
import { sliderRange, sliderTrack, sliderValueAt } from '../../src/draw/kinds/variable-slider';
import { placedCard } from '../../src/draw/screen-cards';
import { segmentDistance } from '../../src/math/polygon';
import { removeValue } from '../../src/scene/edit';
import type { VariableSlider } from '../../src/scene/kinds/cards';
import type { Variable } from '../../src/scene/kinds/variable';
import { findObject, type Scene } from '../../src/scene/scene';
import { currentScene } from '../editor/document';
import { currentCamera } from '../editor/view';
import { currentMoment } from '../playback/moment';
import { dragEdit } from '../tools/gestures';
import type { Pointer, Widget } from '../tools/tool';
import { cardEditing } from './card';
import type { EditorKind } from './kind';

/** Limits that were left out are written down, or they would shift with the value. */
export function slideVariable(draft: Scene, variable: Variable, value: number): void {
  const { min, max } = sliderRange(variable);
  const target = draft.objects[variable.id] as Variable;
  if (variable.formulas?.value !== undefined) removeValue(target, ['formulas', 'value']);
  Object.assign(target, { value, min, max });
}

function knobOf(slider: VariableSlider): Widget {
  const track = (): ReturnType<typeof sliderTrack> => sliderTrack(placedCard(slider, currentMoment()), currentCamera());
  function isOnTrack({ screen, reach }: Pointer): boolean {
    const { from, to, radius } = track();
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
          const { from, to } = track();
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
  ...cardEditing,
  icon: () => SlidersHorizontal,
  tools: [],
  widget: knobOf,
};
