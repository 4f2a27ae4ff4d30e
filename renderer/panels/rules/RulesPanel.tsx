import './rules.css';
import { Plus, Zap } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Rule } from '../../../src/scene/kinds/rule';
import { objectsOfKind, type Scene } from '../../../src/scene/scene';
import { select } from '../../editor/document';
import { addRule } from '../../kinds/rule/ruleEdits';
import { clauseWords } from '../../kinds/rule/sentences';
import { ACTION_WORDS, TRIGGER_WORDS } from '../../kinds/rule/wordings';
import { Button } from '../../ui/Button';
import { t } from '../../ui/i18n';
import type { Tab } from '../../ui/tabs';
import { useCalmDocument } from '../useCalmDocument';

function Words({ pieces }: { pieces: string[] }): ReactNode {
  return pieces.map((piece, place) =>
    place % 2 === 1 ? <b key={place}>{piece}</b> : <Fragment key={place}>{piece}</Fragment>,
  );
}

function RuleCard({ rule, scene, selected }: { rule: Rule; scene: Scene; selected: boolean }): ReactNode {
  return (
    <button
      type="button"
      className="rule-card"
      aria-pressed={selected}
      data-off={!rule.enabled || undefined}
      onClick={() => select([rule.id])}
    >
      <span>
        <em>{t('When')}</em> <Words pieces={clauseWords(scene, rule.when, rule.when, TRIGGER_WORDS[rule.when.type])} />
      </span>
      {rule.if !== undefined && (
        <span>
          <em>{t('Only if')}</em> <b>{rule.if}</b>
        </span>
      )}
      {rule.do.map((action, index) => (
        <span key={index} className="rule-card-action">
          <Words pieces={clauseWords(scene, rule.when, action, ACTION_WORDS[action.type])} />
        </span>
      ))}
    </button>
  );
}

function RulesPanel(): ReactNode {
  const { scene, selection } = useCalmDocument();
  const rules = objectsOfKind(scene, 'rule');
  return (
    <div className="rules-panel">
      <Button icon={Plus} onClick={addRule}>
        {t('Add a rule')}
      </Button>
      {rules.map((rule) => (
        <RuleCard key={rule.id} rule={rule} scene={scene} selected={selection.includes(rule.id)} />
      ))}
      {rules.length === 0 && (
        <p className="empty">{t('Rules make a scene a game: when the ball touches the paddle, add 1 to the score.')}</p>
      )}
    </div>
  );
}

export const rulesTab: Tab = { id: 'rules', title: 'Rules', icon: Zap, component: RulesPanel };
