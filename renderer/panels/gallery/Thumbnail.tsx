import { type ReactNode, useEffect, useRef } from 'react';
import { fitCamera } from '../../../src/draw/camera';
import { subjectBounds } from '../../../src/draw/framing';
import { cameraBounds } from '../../../src/draw/surroundings/framing';
import type { Still } from '../../../src/draw/still';
import { THEMES } from '../../../src/draw/theme';
import { uniteBounds } from '../../../src/math/bounds';
import type { Scene } from '../../../src/scene/scene';
import { translateMessage } from '../../ui/i18n';
import { useTheme } from '../../ui/theme';
import { showError } from '../../ui/toast';
import { loadedImages } from '../../dom/images';
import { advanceInSlices } from '../export/slices';
import { paintView } from '../export/view';
import type { Example } from './examples';
import { loadExample } from './load';

/** It is laid out at this size and shown smaller, so that pins and lines shrink with the scene. */
const WIDTH = 400;
const HEIGHT = 250;

/** The labels of arrows would otherwise hide the scene. */
const TEXT_SCALE = 0.65;

const previews = new Map<Example, Still>();
/** Runs take turns: side by side, their slices would add up to pauses that can be felt. */
let lastTurn: Promise<unknown> = Promise.resolve();

async function runPreview(scene: Scene, steps: number, signal: AbortSignal): Promise<Still | undefined> {
  const { LocalPlayback } = await import('../../../src/playback/local-playback');
  if (signal.aborted) return undefined;
  const playback = new LocalPlayback(scene);
  return (await advanceInSlices(playback, steps * scene.world.timeStep, signal)) ? playback.still() : undefined;
}

/** Shows the design at once, and the run when it has been worked out. */
async function showExample(example: Example, signal: AbortSignal, show: (still: Still) => void): Promise<void> {
  const known = previews.get(example);
  if (known) return show(known);
  const scene = await loadExample(example);
  show({ scene, frame: null });
  const { previewSteps } = example;
  if (!previewSteps) return;
  const turn = lastTurn.then(() => runPreview(scene, previewSteps, signal));
  lastTurn = turn.catch(() => {});
  const still = await turn;
  if (!still) return;
  previews.set(example, still);
  show(still);
}

export function Thumbnail({ example }: { example: Example }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const theme = THEMES[useTheme()];
  useEffect(() => {
    const showing = new AbortController();
    let shown: Still | undefined;
    const show = (still: Still | undefined): void => {
      shown = still;
      if (!still || !canvas.current || showing.signal.aborted) return;
      const { scene } = still;
      const designed = subjectBounds({ scene, frame: null });
      // Orbits reach beyond where their bodies start, whereas what falls out of a scene is best left out.
      const bounds = scene.world.attraction ? uniteBounds(designed, subjectBounds(still)) : designed;
      const followed = cameraBounds(scene, WIDTH, HEIGHT, still.frame);
      paintView(canvas.current, {
        ...still,
        // Cards on the screen could not be read at this size, and would make all lessons look alike.
        cardScale: 0,
        camera: followed ? fitCamera(followed, WIDTH, HEIGHT, 0) : fitCamera(bounds, WIDTH, HEIGHT, 16),
        theme,
        textScale: TEXT_SCALE,
        translate: translateMessage,
      });
    };
    showExample(example, showing.signal, show).catch(showError);
    const unsubscribe = loadedImages.subscribe(() => show(shown));
    return () => {
      showing.abort();
      unsubscribe();
    };
  }, [example, theme]);
  return <canvas ref={canvas} className="example-picture" width={WIDTH} height={HEIGHT} aria-hidden />;
}
