import { expect, test } from 'vitest';
import { arrangeTools, GROUP_GAP, SLOT_HEIGHT } from '../../renderer/panels/layout/toolSlots';
import { tools } from '../../renderer/pointer/tools';

test.each([420, 560, 632, 990])('in a strip %i pixels high the buttons fit, and every tool has one', (height) => {
  const groups = arrangeTools(tools, height);
  expect(groups.flat().length * SLOT_HEIGHT + (groups.length - 1) * GROUP_GAP).toBeLessThanOrEqual(height);
  expect(
    groups
      .flat(2)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(tools.map(({ id }) => id).sort());
});
