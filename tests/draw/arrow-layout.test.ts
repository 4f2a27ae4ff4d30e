import { expect, test } from 'vitest';
import { layOutLabels } from '../../src/draw/readouts/label-layout';
import { laneOffsets } from '../../src/draw/readouts/lanes';

const shaft = (key, tail, tip) => ({ key, tail, tip });

test('arrows along one line are set side by side, and those that only cross or part are not', () => {
  const weight = shaft('weight', [0, 0], [0, 100]);
  const lanesWith = (other) => laneOffsets([weight, other], 8, new Map()).map((offset) => Math.hypot(...offset));
  expect(lanesWith(shaft('normal', [0, 20], [0, -80]))).toEqual([0, 8]);
  expect(lanesWith(shaft('tension', [0, 0], [0, -100]))).toEqual([0, 0]);
  expect(lanesWith(shaft('friction', [-50, 20], [50, 20]))).toEqual([0, 0]);
});

test('an arrow and a label that tremble at the edge of another stay where they are', () => {
  const [lanes, places] = [new Map(), new Map()];
  const picture = { minX: -500, minY: -500, maxX: 500, maxY: 500 };
  const seen = new Set();
  for (let frame = 0; frame < 10; frame++) {
    const x = frame % 2 === 0 ? 5.5 : 5.7;
    laneOffsets([shaft('a', [0, 0], [0, 100]), shaft('b', [x, 20], [x, -80])], 8, lanes);
    const label = { key: 'b', at: [x, 0], heading: Math.PI / 2, size: [40, 16] };
    layOutLabels(
      [label],
      {
        picture,
        taken: [],
        cards: [],
        lines: [
          [
            [-14.4, 0],
            [-14.4, 50],
          ],
        ],
      },
      places,
    );
    seen.add(`${lanes.get('b')} ${places.get('b')}`);
  }
  expect(seen.size).toBe(1);
});
