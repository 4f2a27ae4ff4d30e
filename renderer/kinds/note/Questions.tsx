import './questions.css';
import { type CSSProperties, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { toScreen } from '../../../src/draw/camera';
import { cameraAtStart } from '../../../src/draw/following';
import { drawingOf } from '../../../src/draw/kinds';
import { cardFill, PADDING } from '../../../src/draw/kinds/card';
import { ANSWER_ROW, NOTE_TINT, noteText } from '../../../src/draw/kinds/note';
import { placedCard } from '../../../src/draw/screen-cards';
import { backgroundTheme } from '../../../src/draw/surroundings/backdrop';
import { THEMES } from '../../../src/draw/theme';
import type { Note } from '../../../src/scene/kinds/cards';
import { objectFilter } from '../../../src/scene/scene';
import { AnswerForm } from '../../dom/answer-form';
import { documentStore } from '../../editor/document';
import { viewStore } from '../../editor/view';
import { currentMoment } from '../../playback/moment';
import { currentReadings, useReadings } from '../../playback/readings-store';
import { t } from '../../ui/i18n';
import { usePresenting } from '../../ui/tabs';
import { useTheme } from '../../ui/theme';
import { NoteEditor } from './NoteEditor';

/** In pixels. A smaller form could not be read, and would keep the note from being picked. */
const LEAST_TEXT_SIZE = 7;

const askingNotes = objectFilter((object) => object.kind === 'note' && !!object.question && !object.hidden);

/** The form that lies over the blank of a painted note. What is typed into it is no part of the scene. */
function Answer({ note }: { note: Note }): ReactNode {
  const camera = useStore(viewStore, (state) => state.camera);
  useReadings((state) => state.readings);
  usePresenting();
  const box = useRef<HTMLDivElement>(null);
  const [form] = useState(() => new AnswerForm({ t, readings: currentReadings }));
  const moment = currentMoment();
  const theme = backgroundTheme(moment.scene.world, THEMES[useTheme()]);
  useLayoutEffect(() => box.current!.append(form.element), [form]);
  useLayoutEffect(() => form.show(note.question!, moment.scene, noteText(note, moment)));

  const placed = placedCard(note, moment);
  const [left, top] = toScreen(cameraAtStart(camera), placed.position);
  const em = placed.textSize * camera.zoom;
  const [width, height] = drawingOf(note).cardSize!(note, moment);
  const style: CSSProperties & Record<'--note-height', string> = {
    '--note-height': `${height - ANSWER_ROW.gap}em`,
    left: left + PADDING * em,
    top: top + (height - ANSWER_ROW.gap - ANSWER_ROW.height) * em,
    width: (width - 2 * PADDING) * em,
    fontSize: em,
    background: cardFill(theme, note.color ?? NOTE_TINT),
    color: theme.ink,
  };
  const isLow = top + height * em > camera.height - 5 * em;
  return <div ref={box} className="note-answer" style={style} hidden={em < LEAST_TEXT_SIZE} data-low={isLow} />;
}

export function NoteOverlays(): ReactNode {
  const scene = useStore(documentStore, (state) => state.scene);
  return (
    <>
      {askingNotes(scene).map((note) => (
        <Answer key={note.id} note={note as Note} />
      ))}
      <NoteEditor />
    </>
  );
}
