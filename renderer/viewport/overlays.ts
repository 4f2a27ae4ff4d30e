import type { ComponentType } from 'react';
import type { PaintContext } from '../../src/draw/kind';
import { allEditorKinds } from '../kinds';
import { ghostsOverlay } from './ghosts';

/** Painted over the scene and under the selection, on every frame of a run and after every edit. */
export interface CanvasOverlay {
  paint(context: PaintContext): void;
  /** For one that also changes by itself: it calls `redraw`, and returns the function that stops that. */
  subscribe?(redraw: () => void): () => void;
}

// prettier-ignore
export const canvasOverlays: readonly CanvasOverlay[] = [
  ghostsOverlay,
];

/** Components laid over the canvas, in a positioned parent of its size. */
export const htmlOverlays: readonly ComponentType[] = allEditorKinds.flatMap(({ overlay }) => overlay ?? []);
