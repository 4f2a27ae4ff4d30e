import { Zap } from 'lucide-react';
import type { Rule } from '../../../src/scene/kinds/rule';
import { showSideTab } from '../../ui/tabs';
import { type EditorKind, offCanvas } from '../kind';
import { addRule } from './ruleEdits';
import { RuleSection } from './RuleSection';

export const ruleEditing: EditorKind<Rule> = {
  ...offCanvas,
  icon: () => Zap,
  sections: { top: [RuleSection] },
  controls: { color: null },
  reword(rule, reword) {
    for (const action of rule.do) if ('text' in action && action.text) action.text = reword(action.text);
  },
  commands: [
    {
      id: 'object.addRule',
      title: 'Add a rule',
      menu: 'object',
      group: 'games',
      context: 'selection',
      icon: Zap,
      run() {
        addRule();
        showSideTab('rules');
      },
    },
  ],
};
