import { addObject, deleteObjects } from '../../../src/scene/edit';
import { objectsOfKind, type Scene } from '../../../src/scene/scene';
import { addSlider } from '../../fields/sliders';
import { tryEdit } from '../../fields/write';

export function slidersOf(scene: Scene, variable: string): string[] {
  return objectsOfKind(scene, 'variableSlider').flatMap((slider) => (slider.variable === variable ? [slider.id] : []));
}

export function toggleSlider(scene: Scene, id: string): void {
  const sliders = slidersOf(scene, id);
  if (sliders.length > 0) tryEdit('Remove a slider', (draft) => void deleteObjects(draft, sliders));
  else tryEdit('Show a slider', (draft) => addSlider(draft, id));
}

export function addVariable(draft: Scene): string {
  return addObject(draft, { kind: 'variable', value: 1 }, 'v');
}
