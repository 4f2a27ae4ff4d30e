import { expect, test } from 'vitest';
import { loadDocument, select } from '../../renderer/editor/document';
import { paintOverlay } from '../../renderer/viewport/paint-overlay';
import { fitCamera } from '../../src/draw/camera';
import { SvgPainter } from '../../src/draw/svg-painter';
import { THEMES } from '../../src/draw/theme';
import { ball, rule, Run, WEIGHTLESS } from '../sim/systems/support';

test('the selection is not outlined over the words that end a game', () => {
  const end = rule('end', { type: 'formula', formula: 't > 1' }, [{ type: 'win' }]);
  // Locked, so that it has no handles.
  const run = Run.of([ball('player', [0, 0], 1, { locked: true }), end], WEIGHTLESS);
  const camera = fitCamera({ minX: -5, minY: -5, maxX: 5, maxY: 5 }, 800, 600);
  const overlay = (): string => {
    const painter = new SvgPainter();
    paintOverlay({ scene: run.scene, frame: run.view, painter, camera, theme: THEMES.light });
    return painter.finish(camera.width, camera.height, '');
  };
  loadDocument(run.scene);
  select(['player']);
  run.seconds(0.5);
  expect(overlay()).toContain(THEMES.light.accent);
  run.seconds(1);
  expect(overlay()).not.toContain(THEMES.light.accent);
});
