import { create } from 'zustand';
import { followLinks } from '../../../src/scene/links/follow';
import { objectsOfKind, type Scene } from '../../../src/scene/scene';
import type { Edit } from './edit';

/** The instance of a linked part whose changes are to stay its own, if the user has chosen that. */
export const useEditedAlone = create<string | undefined>(() => undefined);

let isSuspended = false;

/** For an edit that sees to the instances itself. */
export function withoutFollowing(act: () => void): void {
  isSuspended = true;
  try {
    act();
  } finally {
    isSuspended = false;
  }
}

export function keepLinked(draft: Scene, { before, after, patches }: Edit): void {
  if (isSuspended || objectsOfKind(before, 'group').length === 0) return;
  const ids = new Set(patches.flatMap(({ path }) => (path[0] === 'objects' ? String(path[1]) : [])));
  followLinks(draft, before, after, [...ids], useEditedAlone.getState());
}
