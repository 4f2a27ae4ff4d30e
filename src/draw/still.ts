import type { FrameView } from '../sim/frame';
import type { Moment, PaintContext } from './kind';
import { paintComparedRuns } from './readouts/ghosts';
import { backgroundTheme } from './surroundings/backdrop';
import { paintVeil } from './surroundings/rectangles';
import { paintScene } from './paint';
import { paintFrameCaption } from './reference-frame';

export interface Still extends Moment {
  /** The same moment in each run that this one is compared with. */
  compared?: readonly FrameView[];
}

/** A finished picture: the background, the scene and its arrows, without the editor's grid and handles. */
export function paintStill(context: PaintContext & Still): void {
  const themed = { ...context, theme: backgroundTheme(context.scene.world, context.theme) };
  paintVeil(themed, themed.theme.background);
  paintScene(themed);
  paintComparedRuns(themed, context.compared ?? []);
  paintFrameCaption(themed);
}
