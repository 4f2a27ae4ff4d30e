import type { ReactNode } from 'react';
import { create } from 'zustand';
import { runTitle } from '../../../src/draw/plot/lines';
import { seriesColor } from '../../../src/draw/readouts/ghosts';
import { THEMES } from '../../../src/draw/theme';
import type { ComparedRun } from '../../../src/scene/kinds/comparison';
import { t } from '../../ui/i18n';
import { useTheme } from '../../ui/theme';

/** The compared run whose curves every plot reads out; null for the scene's own. */
export const usePickedRun = create<number | null>(() => null);

/** A compared run's entry in the legend that all the plots share. */
export function RunButton({ run, index }: { run: ComparedRun; index: number }): ReactNode {
  const isPicked = usePickedRun() === index;
  const color = seriesColor(index, THEMES[useTheme()]);
  const title = runTitle(run, t);
  return (
    <button
      type="button"
      className="run-button"
      title={title}
      aria-pressed={isPicked}
      onClick={() => usePickedRun.setState(isPicked ? null : index, true)}
    >
      <span className="series-swatch" style={{ color }} />
      <span className="ellipsis">{title}</span>
    </button>
  );
}
