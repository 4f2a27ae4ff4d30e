import { Box, ChartLine, Folder, GitCompareArrows, Image, Link2, SlidersHorizontal, Variable, Zap } from 'lucide-react';
import type { SceneObject } from '../../src/scene/kinds';
import { optionTitle } from '../../src/scene/option-titles';
import { findCommand } from '../commands/registry';
import { t } from '../ui/i18n';
import type { Icon } from '../ui/icon';

/** Such as "Body" or "Hinge", translated. */
export function kindTitle(object: SceneObject): string {
  return t(optionTitle(object.kind === 'joint' ? object.type : object.kind));
}

/** For the kinds that no tool makes. */
const KIND_ICONS: Record<string, Icon> = {
  group: Folder,
  image: Image,
  pair: Link2,
  rule: Zap,
  variable: Variable,
  plot: ChartLine,
  comparison: GitCompareArrows,
  variableSlider: SlidersHorizontal,
};

/** The icon of the tool that makes such an object. */
export function objectIcon(object: SceneObject): Icon {
  const type = object.kind === 'body' ? object.shapes[0]?.type : object.kind === 'joint' ? object.type : undefined;
  return (findCommand(`tool.${type}`) ?? findCommand(`tool.${object.kind}`))?.icon ?? KIND_ICONS[object.kind] ?? Box;
}
