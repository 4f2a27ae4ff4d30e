import { createStore } from 'zustand/vanilla';
import { type Camera, DEFAULT_ZOOM } from '../../src/draw/camera';
import type { Vec2 } from '../../src/math/vec2';

export interface ViewState {
  camera: Camera;
  /** The id of the tool in hand. */
  tool: string;
  /** Where the pointer is in the world, or null when it is off the canvas. */
  pointer: Vec2 | null;
  /** What the tool does now, for the status bar: English, translated where it is shown. */
  hint: string;
  showGrid: boolean;
  snapping: boolean;
  /** The polygon whose points have handles in place of its frame. */
  pointsOf: string | null;
  /** The handle that was last pressed. A path shows that point's Bézier handles, and Delete removes it. */
  activeHandle: string | null;
}

export const viewStore = createStore<ViewState>(() => ({
  camera: { center: [0, 2.5], zoom: DEFAULT_ZOOM, width: 800, height: 600 },
  tool: 'select',
  pointer: null,
  hint: '',
  showGrid: true,
  snapping: true,
  pointsOf: null,
  activeHandle: null,
}));

export const currentCamera = (): Camera => viewStore.getState().camera;

export function setCamera(camera: Partial<Camera>): void {
  viewStore.setState({ camera: { ...currentCamera(), ...camera } });
}

export function setTool(tool: string): void {
  viewStore.setState({ tool });
}
