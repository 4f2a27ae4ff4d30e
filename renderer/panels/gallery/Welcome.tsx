import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { runCommand } from '../../commands/registry';
import { documentStore } from '../../editor/document';
import { viewStore } from '../../editor/view';
import { usePlayback } from '../../playback/store';
import { Button, IconButton } from '../../ui/Button';
import { openDialog } from '../../ui/Dialog';
import { t } from '../../ui/i18n';
import { usePreferences } from '../../ui/preferences';
import { usePresenting } from '../../ui/tabs';
import { AfterCanvas } from '../layout/AfterCanvas';
import { ExampleCard } from './ExampleCard';
import { EXAMPLES } from './examples';
import { Gallery } from './Gallery';
import { type Topic, TOPICS } from './lessons/lesson';

/** Offers lessons and first steps over the scene that a window starts with, and gives way as soon as work begins. */
export function Welcome(): ReactNode {
  const isUntouched = useStore(documentStore, (state) => state.generation === 0 && state.history.length === 0);
  const isSelecting = useStore(viewStore, (state) => state.tool === 'select');
  const isDesigning = usePlayback((state) => state.status === 'design');
  const isWanted = usePreferences((state) => state.offerExamples);
  const isPresenting = usePresenting();
  if (!isUntouched || !isSelecting || !isDesigning || !isWanted || isPresenting) return null;
  return (
    <AfterCanvas>
      <section className="welcome" aria-label={t('Start from an example')}>
        <header>
          <h2>{t('Start from an example')}</h2>
          <Button variant="quiet" onClick={() => runCommand('file.newBench')}>
            {t('New lab bench')}
          </Button>
          <Button variant="quiet" onClick={() => runCommand('file.examples')}>
            {t('All examples…')}
          </Button>
          <IconButton
            small
            icon={X}
            label={t('Don’t show again')}
            onClick={() => usePreferences.setState({ offerExamples: false })}
          />
        </header>
        <nav className="welcome-topics" aria-label={t('Lessons')}>
          <strong>{t('Lessons')}</strong>
          {(Object.keys(TOPICS) as Topic[]).map((topic) => (
            <button key={topic} type="button" onClick={() => openDialog(Gallery, { topic })}>
              {t(TOPICS[topic].title)}
            </button>
          ))}
        </nav>
        <div className="example-row">
          {EXAMPLES.filter(({ shelf }) => shelf === 'basics').map((example) => (
            <ExampleCard key={example.file} example={example} brief />
          ))}
        </div>
      </section>
    </AfterCanvas>
  );
}
