import type { Body } from '../../../src/scene/kinds/body';
import { message } from '../../../src/scene/message';
import { isStateField } from '../../../src/scene/settable';
import { BODY_BLOCK } from '../../../src/sim/blocks';
import type { StartFrom } from '../kind';

export const startBodyFrom: StartFrom<Body> = (body, frame) => {
  // What these do depends on the time since the start, which no field holds.
  if (body.follow || body.drive) return message('Driven bodies start as they were designed.');
  const read = (name: keyof typeof BODY_BLOCK): number => frame.latest(BODY_BLOCK[name]);
  if (body.template) return undefined;
  if (!read('present')) return 'gone';
  if (body.motion === 'static') return undefined;
  body.position = [read('x'), read('y')];
  body.angle = read('angle');
  body.velocity = [read('vx'), read('vy')];
  body.angularVelocity = read('omega');
  for (const key of Object.keys(body.formulas ?? {})) if (isStateField(key)) delete body.formulas?.[key];
  return undefined;
};
