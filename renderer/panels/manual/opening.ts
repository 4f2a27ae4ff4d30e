// All that the editor knows of the manual until it is opened.
import { create } from 'zustand';
import { currentScene, currentSelection } from '../../editor/document';
import { titleOf } from '../../editor/naming';
import { viewStore } from '../../editor/view';
import { tools } from '../../pointer/tools';
import { usePreferences } from '../../ui/preferences';
import { lastFocusedIn } from '../layout/regions';
import type { Topic } from './topics';

/** A search, or else topics, of which the first that has a place is shown. */
export type Request = { query: string } | { topics: Topic[] };

/** The latest, until the manual has answered it. */
export const useManualRequest = create<Request | null>(() => null);

/** In pixels. A narrower window has no room for the manual beside both the side panel and the canvas. */
const ROOMY = 1600;

export function openManual(request: Request, needsSidePanel = false): void {
  useManualRequest.setState(request, true);
  const { manual, sideOpen } = usePreferences.getState();
  if (manual !== 'closed') return;
  const displaces = sideOpen && !needsSidePanel && innerWidth < ROOMY;
  usePreferences.setState(displaces ? { manual: 'instead', sideOpen: false } : { manual: 'beside' });
}

export function closeManual(): void {
  usePreferences.setState(({ manual, sideOpen }) => ({ manual: 'closed', sideOpen: sideOpen || manual === 'instead' }));
  document.querySelector<HTMLElement>('.viewport-surface')?.focus();
}

/** At the tool in hand. With Select in hand, at the panel that has the focus, or else at what is selected. */
export function openManualHere(): void {
  const tool = tools.find(({ id }) => id === viewStore.getState().tool) ?? tools[0];
  const inHand = { title: tool.title, isTool: true };
  if (tool.id !== 'select') return openManual({ topics: [inHand] });
  const panel = lastFocusedIn('[data-topic]');
  const selected = currentSelection()
    .slice(0, 1)
    .map((id) => titleOf(currentScene().objects[id]));
  // The outline is a way to select, so there the selection is what is being asked about.
  const asked = panel?.dataset.topic === 'Outline' && selected.length > 0 ? null : panel;
  const titles = [asked?.dataset.topic ?? [], selected, lastFocusedIn('.inspector') ? 'World' : []].flat();
  openManual({ topics: [...titles.map((title) => ({ title })), inHand] }, !!asked?.closest('.side-panel'));
}
