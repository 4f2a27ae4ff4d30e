import type { Note } from '../../../src/scene/kinds/cards';
import { placingCard } from '../../tools/cards';
import type { Tool } from '../../tools/tool';
import { cardEditing } from '../card';
import { type EditorKind, toolIcon } from '../kind';
import { NoteEditor, useEditedNote } from './NoteEditor';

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
  overlay: NoteEditor,
  reword(note, reword) {
    if (note.text) note.text = reword(note.text);
  },
};
