import type { ReactNode } from 'react';
import { Dialog, type DialogProps } from '../../ui/Dialog';
import { t } from '../../ui/i18n';
import { ExampleCard } from './ExampleCard';
import { EXAMPLES, SHELVES } from './examples';
import type { Topic } from './lessons/lesson';

/** Given a topic, it opens at the first lesson on it. */
export function Gallery({ topic, onClose }: DialogProps & { topic?: Topic }): ReactNode {
  const sought = topic && EXAMPLES.find((example) => example.topic === topic);
  return (
    <Dialog title={t('Examples')} width={1040} onClose={onClose}>
      {Object.entries(SHELVES).map(([shelf, { title }]) => {
        const examples = EXAMPLES.filter((example) => example.shelf === shelf);
        if (examples.length === 0) return null;
        return (
          <section key={shelf} className="example-shelf">
            <h3>{t(title)}</h3>
            <div className="example-grid">
              {examples.map((example) => (
                <ExampleCard key={example.file} example={example} isSought={example === sought} onChoose={onClose} />
              ))}
            </div>
          </section>
        );
      })}
    </Dialog>
  );
}
