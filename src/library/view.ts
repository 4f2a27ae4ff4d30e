// What `plumb/draw` needs of a simulation. The two are bundled apart, so it is plain data under a shared symbol.
import type { Scene } from '../scene/scene';
import type { Frame } from '../sim/frame';

export const VIEW = Symbol.for('plumb.view');

export interface View {
  scene(): Scene;
  frame(): Frame;
}
