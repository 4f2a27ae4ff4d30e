import type { FrameView } from '../sim/frame';
import type { Moment, PaintContext } from './kind';
import { paintComparedRuns } from './readouts/ghosts';
import { stageTheme } from './surroundings/backdrop';
import { paintVeil } from './surroundings/rectangles';
import { paintScene } from './paint';

export interface Still extends Moment {
  /** The same moment in each run that this one is compared with. */
  compared?: readonly FrameView[];
}

/** A finished picture: the background, the scene and its arrows, without the editor's grid and handles. */
export function paintStill(context: PaintContext & Still): void {
  const staged = { ...context, theme: stageTheme(context.scene.world, context.theme) };
  paintVeil(staged, staged.theme.background);
  paintScene(staged);
  paintComparedRuns(staged, context.compared ?? []);
}
