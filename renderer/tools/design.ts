import { unlocked } from '../editor/flags';
import { perSelection } from '../editor/per-selection';
import { usePlayback } from '../playback/store';

/** Some edits go by where things are in the design, which in a run is not where they are seen. */
export const inDesign = (): boolean => usePlayback.getState().status === 'design';

const unlockedIds = perSelection((_, selection) => unlocked(selection));

/** The selected objects that such an edit may change. */
export const designSelection = (): readonly string[] => (inDesign() ? unlockedIds() : []);
