import { Component, type ReactNode } from 'react';
import { Button } from './Button';
import { t } from './i18n';
import { toast } from './toast';

interface Props {
  /** It tries again by itself when this changes. */
  resetKey?: unknown;
  /** For something that can simply go away, such as a dialog. The error is then shown as a toast. */
  onError?: () => void;
  children: ReactNode;
}

/** Keeps an error in one panel from blanking the window. The document lives outside React, and is unharmed. */
export class ErrorBoundary extends Component<Props, { reason?: string; resetKey?: unknown }> {
  override state: { reason?: string; resetKey?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { reason: string } {
    return { reason: error instanceof Error ? error.message : String(error) };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: { resetKey?: unknown }): object | null {
    return resetKey === state.resetKey ? null : { reason: undefined, resetKey };
  }

  override componentDidCatch(error: Error): void {
    if (!this.props.onError) return;
    toast(t('Something went wrong: {{reason}}', { reason: error.message }), { tone: 'error' });
    this.props.onError();
  }

  override render(): ReactNode {
    if (this.state.reason === undefined) return this.props.children;
    if (this.props.onError) return null;
    return (
      <div className="panel-error" role="alert">
        <p>{t('This panel stopped working. Your scene is safe, and can still be saved.')}</p>
        <code>{this.state.reason}</code>
        <Button onClick={() => this.setState({ reason: undefined })}>{t('Try again')}</Button>
      </div>
    );
  }
}
