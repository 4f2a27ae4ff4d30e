import './report.css';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OpenedFile } from '../../src/formats/open';
import type { Problem } from '../../src/scene/message';
import { select } from '../editor/document';
import { Button } from '../ui/Button';
import { Dialog, type DialogProps, openDialog } from '../ui/Dialog';
import { t, translateMessage } from '../ui/i18n';
import { toast } from '../ui/toast';

interface ReportProps extends DialogProps {
  title: string;
  summary: string;
  report: readonly Problem[];
}

export function ReportDialog({ title, summary, report, onClose }: ReportProps): ReactNode {
  const show = (id: string): void => {
    select([id]);
    onClose();
  };
  const done = (
    <Button variant="primary" autoFocus onClick={onClose}>
      {t('OK')}
    </Button>
  );
  return (
    <Dialog title={title} width={560} footer={done} onClose={onClose}>
      <p className="muted">{summary}</p>
      <ul className="file-report" tabIndex={0} aria-label={title}>
        {report.map(({ objectId, ...problem }, index) => (
          <li key={index}>
            <TriangleAlert size={14} />
            <span>{translateMessage(problem)}</span>
            {objectId !== undefined && (
              <Button variant="quiet" onClick={() => show(objectId)}>
                {t('Select')}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

/** Tells what an import left out or approximated, or what was odd about a scene file. */
export function showReport(name: string, { format, report }: OpenedFile): void {
  if (format === 'plumb') {
    if (report.length === 0) return;
    const details = { title: name, summary: t('The scene is open, with these warnings.'), report };
    const action = { label: t('Show all'), run: () => void openDialog(ReportDialog, details) };
    toast(translateMessage(report[0]), { tone: 'error', action: report.length > 1 ? action : undefined });
  } else if (report.length === 0) {
    toast(t('{{name}} was imported with nothing left out.', { name }));
  } else {
    const summary = t('These things were left out or approximated. The imported file itself is never changed.');
    openDialog(ReportDialog, { title: t('Imported {{name}}', { name }), summary, report });
  }
}
