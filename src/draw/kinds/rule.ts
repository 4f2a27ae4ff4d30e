import type { Rule } from '../../scene/kinds/rule';
import { TYPING_BLOCK } from '../../sim/blocks';
import { type DrawKind, unseen } from '../kind';

/** How long a wrong key shows. */
const MISTAKE_SECONDS = 0.25;

export const ruleDrawing: DrawKind<Rule> = {
  ...unseen,
  addToHud({ id, when, enabled }, hud, { frame }) {
    if (when.type !== 'typing' || !enabled || hud.typing) return;
    const inRun = frame?.select(id) ? frame : undefined;
    const letters = Array.from(when.text);
    const typed = inRun?.latest(TYPING_BLOCK.typed) ?? 0;
    const mistaken = (inRun?.latest(TYPING_BLOCK.sinceMistake) ?? Infinity) < MISTAKE_SECONDS;
    const [done, rest] = [letters.slice(0, typed).join(''), letters.slice(typed).join('')];
    if (rest) hud.typing = { done, rest, mistaken };
  },
};
