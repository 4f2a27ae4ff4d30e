import { Minimize } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../commands/CommandButton';
import { Button } from '../../ui/Button';
import { t } from '../../ui/i18n';
import { usePresenting } from '../../ui/tabs';
import { stopPresenting } from './presenting';

export function PresentButton(): ReactNode {
  if (!usePresenting()) return <CommandButton id="view.present" />;
  return (
    <Button variant="quiet" icon={Minimize} onClick={stopPresenting}>
      {t('Stop presenting')}
    </Button>
  );
}
