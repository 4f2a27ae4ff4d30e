import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding } from '../../../src/scene/checks';
import { currentSelection, select } from '../../editor/document';
import { t, translateMessage } from '../../ui/i18n';
import { showSideTab } from '../../ui/tabs';
import { revealObjects } from '../../viewport/reveal';
import { MAX_PROBLEMS, useProblems } from './store';

function show({ objectId }: Finding): void {
  select(objectId === undefined ? [] : [objectId]);
  revealObjects(currentSelection());
}

function SeverityIcon({ problem, size }: { problem: Finding; size: number }): ReactNode {
  return problem.severity === 'warning' ? (
    <TriangleAlert size={size} className="warning" />
  ) : (
    <CircleAlert size={size} className="danger" />
  );
}

export function Problems(): ReactNode {
  const problems = useProblems();
  if (problems.length === 0) {
    return (
      <p className="empty">
        <CircleCheck size={20} />
        {t('No problems. Overlapping bodies, loose connectors and broken formulas would be listed here.')}
      </p>
    );
  }
  return (
    <ul className="side-list" aria-label={t('Problems')}>
      {problems.map((problem, index) => (
        <li key={index}>
          <button type="button" className="side-item problem" onClick={() => show(problem)}>
            <SeverityIcon problem={problem} size={14} />
            {translateMessage(problem)}
          </button>
        </li>
      ))}
      {problems.length >= MAX_PROBLEMS && (
        <li className="empty">{t('Only the first {{count}} are listed.', { count: MAX_PROBLEMS })}</li>
      )}
    </ul>
  );
}

/** In the status bar, while there are any. */
export function ProblemCount(): ReactNode {
  const problems = useProblems();
  if (problems.length === 0) return null;
  const count = problems.length >= MAX_PROBLEMS ? `${MAX_PROBLEMS}+` : problems.length;
  return (
    <button type="button" className="status-button" onClick={() => showSideTab('problems')}>
      <SeverityIcon problem={problems[0]} size={13} />
      {problems.length === 1 ? t('1 problem') : t('{{count}} problems', { count })}
    </button>
  );
}
