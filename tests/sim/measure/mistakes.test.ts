import { expect, test } from 'vitest';
import { createScene } from '../../../src/scene/scene';
import { findingsOfTrialRun } from '../../../src/sim/measure/mistakes';

const ball = { id: 'ball', kind: 'body' };
const users = {
  plot: (formula) => ({ id: 'user', kind: 'plot', curves: [{ formula }] }),
  rule: (formula) => ({ id: 'user', kind: 'rule', when: { type: 'formula', formula } }),
};

test.each(Object.keys(users))('a misspelt quantity in a %s is found, with its object and the nearest name', (kind) => {
  expect(findingsOfTrialRun(createScene([ball, users[kind]('ball.speed > 1')]))).toEqual([]);
  expect(findingsOfTrialRun(createScene([ball, users[kind]('ball.sped > 1')]))).toMatchObject([
    { objectId: 'user', severity: 'error', text: expect.stringContaining('ball.speed') },
  ]);
});
