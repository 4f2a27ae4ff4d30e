import i18next from 'i18next';
import { documentStore, markUnsaved } from '../editor/document';
import { abandonClosing, onFileDiverged, onSaveAndClose, showDocument } from '../host/scenes';
import { announceReady, closeWindow, onFullScreenChange, shareCatalogue } from '../host/window';
import { t, useLanguage } from '../ui/i18n';
import { showError } from '../ui/toast';
import { saveScene, useSceneName } from './fileSession';
import { useFullScreen } from './fullScreen';
import { followCommandsInMenu } from './nativeMenu';
import { openOfferedFiles } from './opening';
import { keepUnsavedWork } from './recovery';

function shareLanguage(): void {
  const share = (): void => shareCatalogue(i18next.getResourceBundle(useLanguage.getState(), 'translation') ?? {});
  share();
  useLanguage.subscribe(share);
}

function followDocumentInTitle(): void {
  const show = (): void =>
    showDocument({ name: useSceneName.getState() ?? t('Untitled'), dirty: documentStore.getState().dirty });
  show();
  useSceneName.subscribe(show);
  useLanguage.subscribe(show);
  documentStore.subscribe((now, before) => {
    if (now.dirty !== before.dirty || now.generation !== before.generation) show();
  });
}

async function saveAndClose(): Promise<void> {
  if (await saveScene().catch(showError)) closeWindow();
  else abandonClosing();
}

/** Ties the editor to its window: menu, title, dialogs and files. Call it once the commands are registered. */
export function connectDesktop(): void {
  shareLanguage();
  followDocumentInTitle();
  followCommandsInMenu();
  openOfferedFiles();
  keepUnsavedWork();
  onFileDiverged(markUnsaved);
  onSaveAndClose(() => void saveAndClose());
  onFullScreenChange((on) => useFullScreen.setState(on, true));
  announceReady();
}
