import type { ComponentType } from 'react';
import { MeasureSection } from '../../measure/MeasureSection';
import { ImageSection } from '../controls/ImageControl';
import { RuleSection } from '../../rules/RuleSection';
import { OrbitSection, SpacePresetSection } from './SpaceSections';
import type { Subject } from '../binding';
import { IntegratorNote } from '../controls/IntegratorControl';
import { OnlyShapeSection } from '../controls/ShapesControl';
import { PairSection } from './PairSection';
import { TouchingSection } from './TouchingSection';

interface InspectorSection {
  /** It is shown when everything selected is of this kind; `world` when nothing is selected, `any` for any objects. */
  kind: string;
  /** Above the basic fields, between them and the folded sections, or after everything. */
  place: 'top' | 'middle' | 'end';
  component: ComponentType<{ subject: Subject }>;
}

/** What the inspector shows besides the fields of the schemas. Each wraps itself in a `Section` or an `inspector-block`. */
// prettier-ignore
export const inspectorSections: InspectorSection[] = [
  { kind: 'any', place: 'top', component: MeasureSection },
  { kind: 'world', place: 'top', component: MeasureSection },
  { kind: 'body', place: 'top', component: PairSection },
  { kind: 'body', place: 'top', component: IntegratorNote },
  { kind: 'body', place: 'middle', component: TouchingSection },
  { kind: 'body', place: 'middle', component: OnlyShapeSection },
  { kind: 'rule', place: 'top', component: RuleSection },
  { kind: 'image', place: 'top', component: ImageSection },
  { kind: 'body', place: 'top', component: OrbitSection },
  { kind: 'world', place: 'middle', component: SpacePresetSection },
];
