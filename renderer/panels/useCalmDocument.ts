import { startTransition, useEffect, useState } from 'react';
import { type DocumentState, documentStore } from '../editor/document';

const READOUT_MILLISECONDS = 100;
/** Comparing more objects than this is left until the drag ends. */
const MAX_FOLLOWED = 50;
/** Comparing more than this takes several frames, which the canvas should not wait for. */
const MAX_AT_ONCE = 1000;

/**
 * The document, for a panel that must take no time from the canvas. An edit is shown between frames, and a drag or a
 * held key only ten times a second. A new selection is shown at once unless it is huge, as is whatever `isUrgent` says
 * the panel itself is doing.
 */
export function useCalmDocument(isUrgent?: () => boolean): DocumentState {
  const [state, setState] = useState(documentStore.getState);
  useEffect(() => {
    let timer: number | undefined;
    let shownSelection = documentStore.getState().selection;
    let shownAt = 0;
    const show = (): void => {
      clearTimeout(timer);
      timer = undefined;
      shownAt = performance.now();
      shownSelection = documentStore.getState().selection;
      setState(documentStore.getState());
    };
    const unsubscribe = documentStore.subscribe(({ editing, selection }) => {
      if (isUrgent?.() || (!editing && selection !== shownSelection && selection.length <= MAX_AT_ONCE)) show();
      else if (!editing && performance.now() - shownAt > READOUT_MILLISECONDS) startTransition(show);
      else if (!editing || selection.length <= MAX_FOLLOWED)
        timer ??= window.setTimeout(() => startTransition(show), READOUT_MILLISECONDS);
    });
    show();
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [isUrgent]);
  return state;
}
