// Reads measurements in a worker. A file that takes a while shows its progress, and can be cancelled.
import type { ReactNode } from 'react';
import { create, type StoreApi, useStore } from 'zustand';
import { Button } from '../../ui/Button';
import { Dialog, type DialogProps, openDialog } from '../../ui/Dialog';
import { t } from '../../ui/i18n';
import type { ReadingJob, ReadingNews } from './measured-worker';

type Outcome = Exclude<ReadingNews, { done: number }>;

interface ProgressProps extends DialogProps {
  progress: StoreApi<number>;
  cancel(): void;
}

function ProgressDialog({ progress, cancel }: ProgressProps): ReactNode {
  const footer = <Button onClick={cancel}>{t('Cancel')}</Button>;
  return (
    <Dialog title={t('Reading the data…')} footer={footer} persistent onClose={cancel}>
      <progress aria-label={t('Progress')} value={useStore(progress)} style={{ width: '100%' }} />
    </Dialog>
  );
}

/** Undefined if the user cancels. */
export function readInWorker(job: ReadingJob): Promise<Outcome | undefined> {
  const worker = new Worker(new URL('./measured-worker.ts', import.meta.url), { type: 'module', name: 'data' });
  const progress = create(() => 0);
  let close: (() => void) | undefined;
  return new Promise<Outcome | undefined>((resolve, reject) => {
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }: MessageEvent<ReadingNews>) => {
      if (!('done' in data)) return resolve(data);
      progress.setState(data.done, true);
      close ??= openDialog(ProgressDialog, { progress, cancel: () => resolve(undefined) });
    };
    worker.postMessage(job);
  }).finally(() => {
    worker.terminate();
    close?.();
  });
}
