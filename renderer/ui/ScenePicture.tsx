import { type ReactNode, useEffect, useRef } from 'react';
import { fitCamera } from '../../src/draw/camera';
import { CanvasPainter } from '../../src/draw/canvas-painter';
import { sceneBounds } from '../../src/draw/geometry';
import { paintObjects, paintOrder } from '../../src/draw/paint';
import { THEMES } from '../../src/draw/theme';
import type { Scene } from '../../src/scene/scene';
import { useTheme } from './theme';

/** It is painted this much larger than it is shown, so that pins and lines shrink with the scene. */
const SCALE = 2;

export function ScenePicture({ scene, width, height }: { scene: Scene; width: number; height: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = THEMES[useTheme()];
  useEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    const moment = { scene, frame: null };
    const camera = fitCamera(sceneBounds(moment), SCALE * width, SCALE * height, 20);
    context.reset();
    paintObjects({ ...moment, painter: new CanvasPainter(context), camera, theme }, paintOrder(scene));
  }, [scene, theme, width, height]);
  return <canvas ref={canvas} width={SCALE * width} height={SCALE * height} style={{ width, height }} aria-hidden />;
}
