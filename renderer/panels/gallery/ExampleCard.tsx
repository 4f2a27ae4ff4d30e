import type { ReactNode } from 'react';
import { t } from '../../ui/i18n';
import { showError } from '../../ui/toast';
import type { Example } from './examples';
import './gallery.css';
import { TOPICS } from './lessons/lesson';
import { openExample } from './load';
import { Thumbnail } from './Thumbnail';

interface ExampleCardProps {
  example: Example;
  /** Leaves out the line on what to try. */
  brief?: boolean;
  /** Takes the focus as it appears, which scrolls to it. */
  isSought?: boolean;
  onChoose?: () => void;
}

export function ExampleCard({ example, brief, isSought, onChoose }: ExampleCardProps): ReactNode {
  const choose = (): void => {
    onChoose?.();
    openExample(example).catch(showError);
  };
  return (
    <button type="button" className="example" autoFocus={isSought} onClick={choose}>
      <Thumbnail example={example} />
      <strong>{t(example.title)}</strong>
      {example.topic && <span className="example-topic">{t(TOPICS[example.topic].title)}</span>}
      {!brief && <span className="muted">{t(example.hint)}</span>}
    </button>
  );
}
