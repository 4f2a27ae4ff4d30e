import './note-editor.css';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { create, useStore } from 'zustand';
import { toScreen } from '../../../src/draw/camera';
import { cameraAtStart } from '../../../src/draw/following';
import { drawingOf } from '../../../src/draw/kinds';
import { placedCard } from '../../../src/draw/screen-cards';
import { scale } from '../../../src/math/vec2';
import { deleteObjects } from '../../../src/scene/edit';
import { editScene } from '../../../src/scene/edit/draft';
import type { Note } from '../../../src/scene/kinds/cards';
import { findObject, type Scene } from '../../../src/scene/scene';
import { documentStore, edit } from '../../editor/document';
import { viewStore } from '../../editor/view';
import { currentMoment } from '../../playback/moment';
import { t } from '../../ui/i18n';
import { useTyping } from '../../ui/typing';

/** The id of the note whose text is being typed on the canvas. */
export const useEditedNote = create<string | null>(() => null);

const WRITE = { label: 'Write a note' };
/** In pixels, so that it can be typed in at any zoom. */
const TEXT_SIZES = { least: 11, greatest: 48 };

function leaveOnKey(event: KeyboardEvent<HTMLTextAreaElement>): void {
  const isDone = event.key === 'Escape' || (event.key === 'Enter' && (event.ctrlKey || event.metaKey));
  if (isDone && !event.nativeEvent.isComposing) event.currentTarget.blur();
}

function Editor({ note }: { note: Note }): ReactNode {
  const camera = useStore(viewStore, (state) => state.camera);
  const [text, setText] = useState(note.text);
  const moment = currentMoment();
  const placed = placedCard(note, moment);
  const [left, top] = toScreen(cameraAtStart(camera), placed.position);
  const em = placed.textSize * camera.zoom;
  const fontSize = Math.min(TEXT_SIZES.greatest, Math.max(TEXT_SIZES.least, em));
  const [minWidth, minHeight] = scale(drawingOf(note).cardSize!(note, moment), em);
  // It grows as the card will, away from its corner.
  const corner = note.screen?.corner ?? 'top-left';
  const place = {
    ...(corner.endsWith('right') ? { right: camera.width - left - minWidth } : { left }),
    ...(corner.startsWith('bottom') ? { bottom: camera.height - top - minHeight } : { top }),
  };
  const write = (draft: Scene): void => {
    if (text.trim() === '') deleteObjects(draft, [note.id]);
    else (draft.objects[note.id] as Note).text = text.trimEnd();
  };
  const discard = (): void => useEditedNote.setState(null, true);
  const finish = (): void => {
    discard();
    edit(WRITE.label, write);
  };
  const appliedTo = (scene: Scene): Scene => (findObject(scene, note.id, 'note') ? editScene(scene, write)[0] : scene);
  const label = t('Text of the note');
  useTyping(text === note.text ? undefined : { label, text, finish, discard, appliedTo });
  return (
    <textarea
      className="note-editor"
      aria-label={label}
      placeholder={t('Type a note. Escape finishes it.')}
      style={{ ...place, minWidth, minHeight, fontSize, width: `${0.53 * note.lineLength + 1.5}em` }}
      value={text}
      autoFocus
      spellCheck={false}
      onFocus={({ target }) => target.setSelectionRange(text.length, text.length)}
      onChange={(event) => setText(event.target.value)}
      onKeyDown={leaveOnKey}
      // Switching windows, as for an input method's list, is not leaving the note.
      onBlur={({ target }) => document.activeElement !== target && finish()}
    />
  );
}

export function NoteEditor(): ReactNode {
  const id = useEditedNote();
  const note = useStore(documentStore, ({ scene }) => findObject(scene, id ?? undefined, 'note'));
  return note && <Editor key={note.id} note={note} />;
}
