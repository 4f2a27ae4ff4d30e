import type { PaintContext } from '../../src/draw/kind';
import { paintComparedRuns, paintGrab, paintPreview } from '../../src/draw/readouts/ghosts';
import { comparedFrames, useReadings } from '../playback/readings-store';

export const ghostsOverlay = {
  paint(context: PaintContext): void {
    if (context.frame) paintComparedRuns(context, comparedFrames());
    else paintPreview(context, useReadings.getState().preview?.paths ?? []);
    paintGrab(context);
  },
  subscribe: (redraw: () => void) =>
    useReadings.subscribe((state, previous) => state.preview !== previous.preview && redraw()),
};
