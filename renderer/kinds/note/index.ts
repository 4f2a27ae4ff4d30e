import type { Note } from '../../../src/scene/kinds/cards';
import { placingCard } from '../../tools/cards';
import type { Tool } from '../../tools/tool';
import { cardEditing } from '../card';
import { type EditorKind, toolIcon } from '../kind';
import { useEditedNote } from './NoteEditor';
import { NoteOverlays } from './Questions';

const noteTool: Tool = {
  id: 'note',
  title: 'Note',
  hint: 'Click to write a note. Double-click a note to change it.',
  icon: 'M4 4h16v10l-6 6H4zM20 14h-6v6M8 9h8',
  key: 'Shift+N',
  slot: 'cards',
  snaps: false,
  group: 'measure',
  worksInRun: true,
  press: () => placingCard('Add a note', { kind: 'note' }, { placed: (id) => useEditedNote.setState(id, true) }),
};

export const noteEditing: EditorKind<Note> = {
  ...cardEditing,
  icon: () => toolIcon(noteTool),
  tools: [noteTool],
  open: ({ id }) => useEditedNote.setState(id, true),
  overlay: NoteOverlays,
  reword(note, reword) {
    if (note.text) note.text = reword(note.text);
    for (const key of ['hint', 'explanation'] as const)
      if (note.question?.[key]) note.question[key] = reword(note.question[key]);
  },
};
