// The public interface of `plumb/draw`. The build ships this file as it is, and renderer.ts is checked against it.
import type { Simulation, Vector } from './plumb.js';

/** A `<canvas>`, an `OffscreenCanvas`, or the like. */
export interface Canvas {
  readonly width: number;
  readonly height: number;
  getContext(type: '2d'): unknown;
}

export interface RendererOptions {
  /** Decodes a data URL into something that the canvas can draw. A page needs none; a worker and Node do. */
  loadImage?: (source: string) => Promise<{ width: number; height: number }>;
}

/** What is left out is as the scene's camera has it, or else such that the scene fits as it starts. */
export interface DrawOptions {
  /** The point of the world in the middle of the canvas. */
  center?: Vector;
  /** The canvas's pixels in a metre. */
  zoom?: number;
  theme?: 'light' | 'dark';
}

export interface Renderer {
  /** Paints the simulation as it is now, over the whole canvas. */
  draw(options?: DrawOptions): void;
  /** From the canvas's pixels to the world, and back, as it was last drawn. */
  toWorld(pixel: Vector): Vector;
  toCanvas(point: Vector): Vector;
}

/** It is ready once the scene's pictures have been decoded, and fails with the id of one that cannot be. */
export function createRenderer(simulation: Simulation, canvas: Canvas, options?: RendererOptions): Promise<Renderer>;
