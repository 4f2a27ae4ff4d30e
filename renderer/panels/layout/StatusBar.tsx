import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { type Camera, DEFAULT_ZOOM } from '../../../src/draw/camera';
import { viewStore } from '../../editor/view';
import { usePlayback } from '../../playback/store';
import { t } from '../../ui/i18n';
import { formatNumber } from '../../ui/numbers';
import { formatDuration } from '../transport/format';
import { statusItems } from '../slots';
import { Slot } from './Slot';

/** To the nearest pixel, and no finer. */
function formatCoordinate(metres: number, { zoom }: Camera): string {
  const decimals = Math.ceil(Math.log10(zoom));
  return decimals >= 0 && decimals <= 6 && Math.abs(metres) < 1e7 ? metres.toFixed(decimals) : formatNumber(metres, 4);
}

/** A percentage says nothing at the scale of planets or of dust. */
function formatZoom({ zoom }: Camera): string {
  const percent = (100 * zoom) / DEFAULT_ZOOM;
  if (percent < 0.1 || percent >= 1e5) return `1 px = ${formatNumber(1 / zoom, 2)} m`;
  return t('Zoom {{percent}}%', { percent: formatNumber(percent, 2) });
}

function Hint(): ReactNode {
  const hint = useStore(viewStore, (state) => state.hint);
  return <p className="status-hint">{hint && t(hint)}</p>;
}

function Readouts(): ReactNode {
  const place = useStore(viewStore, ({ pointer, camera }) =>
    pointer?.map((metres) => formatCoordinate(metres, camera)).join(', '),
  );
  const zoom = useStore(viewStore, ({ camera }) => formatZoom(camera));
  const time = usePlayback((state) => (state.time < 1e5 ? `${state.time.toFixed(2)} s` : formatDuration(state.time)));
  return (
    <>
      <span className="status-readout">{place && `${place} m`}</span>
      <span>{zoom}</span>
      <span className="status-readout">{`t = ${time}`}</span>
    </>
  );
}

export function StatusBar(): ReactNode {
  return (
    <footer className="status-bar">
      <Hint />
      <Slot items={statusItems} />
      <Readouts />
    </footer>
  );
}
