import { expect, test } from 'vitest';
import { Pacer } from '../../src/playback/pacer';

const STEP = 1 / 60;

/** Ten seconds of frames, with a simulation that takes whole steps at up to `pace` times real time. */
function laggingSeen(pace) {
  const pacer = new Pacer();
  const seen = new Set();
  for (let frame = 0; frame <= 600; frame++) {
    const now = frame * STEP;
    pacer.advance(now, 1, STEP * Math.floor(Math.min(pacer.target + STEP, pace * now) / STEP), STEP);
    if (now > 2) seen.add(pacer.lagging);
  }
  return [...seen];
}

test('a simulation that is only a little too slow is said to lag', () => expect(laggingSeen(0.92)).toEqual([true]));

test('a simulation that just keeps up is not', () => expect(laggingSeen(1)).toEqual([false]));
