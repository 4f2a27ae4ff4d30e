import type { Events } from '../../src/bridge/channels';
import { PlumbError } from '../../src/scene/message';
import { onFileOffered, openDropped, releaseOffer } from '../host/scenes';
import { takeDroppedSounds } from '../kinds/sound/files';
import { showError } from '../ui/toast';
import { replaceScene, resolveUnsavedChanges, withoutExtension } from './fileSession';
import { takeDroppedData } from './import/measured';
import { takeDroppedPictures } from './import/pictures';
import { readFile } from './import/readFile';
import { showRecoveredTyping } from './recovery';
import { showReport } from './ReportDialog';

/** The file is read before anything is asked or replaced, so a bad one costs nothing. */
async function openOffered(offer: Events['fileOffered']): Promise<void> {
  if (offer.status === 'failed') throw new PlumbError(offer.problem);
  if (offer.status === 'cancelled') return;
  const { name, ticket, reason } = offer.value;
  const opened = await readFile(offer.value);
  if (!opened) return;
  if (reason === 'recover') {
    replaceScene(opened.scene, { name, ticket, dirty: true });
    return showRecoveredTyping(offer.value);
  }

  const changes = reason === 'reload' ? 'none' : await resolveUnsavedChanges();
  // Saving the very file that is being opened has made the bytes in hand out of date.
  if (changes === 'cancelled' || (changes === 'saved' && reason === 'reopen')) return;
  const imported = opened.format !== 'plumb';
  replaceScene(opened.scene, { name: withoutExtension(name), ticket, imported, dirty: imported });
  showReport(name, opened);
}

function acceptDrops(): void {
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    const scenes = takeDroppedData(takeDroppedPictures(takeDroppedSounds(files), event), event.target);
    if (scenes.length > 0) openDropped(scenes);
  });
}

export function openOfferedFiles(): void {
  // One at a time, since each may have questions to ask.
  let pending = Promise.resolve();
  onFileOffered((offer) => {
    const release = (): void => void (offer.status === 'done' && releaseOffer(offer.value.ticket));
    pending = pending
      .then(() => openOffered(offer))
      .catch(showError)
      .then(release);
  });
  acceptDrops();
}
