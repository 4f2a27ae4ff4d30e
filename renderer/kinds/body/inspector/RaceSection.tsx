import type { ReactNode } from 'react';
import type { Body } from '../../../../src/scene/kinds/body';
import { CommandButton } from '../../../commands/CommandButton';
import type { Subject } from '../../../fields/subject';
import { raceCommand } from '../lanes';

export function RaceSection({ subject }: { subject: Subject }): ReactNode {
  if (subject.owners.filter((owner) => (owner as Body).motion === 'dynamic').length < 2) return null;
  return (
    <div className="inspector-block preset-buttons">
      <CommandButton id={raceCommand.id} titled />
    </div>
  );
}
