import { nameOf } from '../../scene/kind';
import type { Variable } from '../../scene/kinds/variable';
import { formatValue } from '../../sim/kinds/rule/words';
import { type DrawKind, unseen } from '../kind';
import { variableValue } from '../scope';

export const variableDrawing: DrawKind<Variable> = {
  ...unseen,
  addToHud(variable, hud, moment) {
    const { onScreen, hidden, unit = '' } = variable;
    if (!onScreen || hidden) return;
    const value = formatValue(variableValue(variable, moment));
    hud.scores.push({ label: nameOf(variable), value: unit && unit !== '°' ? `${value} ${unit}` : value + unit });
  },
};
