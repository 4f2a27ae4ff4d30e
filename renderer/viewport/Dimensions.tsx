import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { toScreen } from '../../src/draw/camera';
import { clamp } from '../../src/math/portable';
import { viewStore } from '../editor/view';
import { feedbackStore, type ShownDimension } from '../pointer/feedback';
import { t } from '../ui/i18n';
import { formatNumber, shownUnit, toShown } from '../ui/numbers';

/** Pixels between the pointer and the box, and about the most that the box needs. */
const GAP = 18;
const BOX = { width: 170, height: 76 };

function DimensionRow({ dimension }: { dimension: ShownDimension }): ReactNode {
  const { label, unit, value, text, active, refused } = dimension;
  return (
    <div
      data-active={active || undefined}
      data-typed={text !== undefined || undefined}
      data-refused={refused || undefined}
    >
      <span>{t(label)}</span>
      <output>
        {text ?? formatNumber(toShown(value, unit), 4)}
        {unit === 'rad' ? shownUnit(unit) : ` ${unit}`}
      </output>
    </div>
  );
}

/** Along one axis: before the pointer if the gesture went that way, and in any case where there is room. */
function offset(place: number, heading: number, size: number, room: number): string {
  const at = clamp(place, 0, room);
  const isBefore = heading < -GAP ? at - GAP - size > 0 : at + GAP + size > room;
  return isBefore ? `calc(${at - GAP}px - 100%)` : `${at + GAP}px`;
}

function DimensionBox({ dimensions }: { dimensions: readonly ShownDimension[] }): ReactNode {
  const camera = useStore(viewStore, (state) => state.camera);
  const { dimensionsAt, heading } = useStore(feedbackStore);
  const [x, y] = toScreen(camera, dimensionsAt);
  const across = offset(x, heading[0], BOX.width, camera.width);
  const down = offset(y, heading[1], BOX.height, camera.height);
  return (
    <div className="dimensions" data-testid="dimensions" style={{ translate: `${across} ${down}` }}>
      {dimensions.map((dimension) => (
        <DimensionRow key={dimension.key} dimension={dimension} />
      ))}
    </div>
  );
}

/** The sizes of what is being drawn, beside the pointer. Typing goes to the marked one. */
export function Dimensions(): ReactNode {
  const dimensions = useStore(feedbackStore, (state) => (state.dimensions.length > 0 ? state.dimensions : null));
  return dimensions && <DimensionBox dimensions={dimensions} />;
}
