import { PINNED_HASH, PINNED_STEPS, pinnedScene } from '../physics/pinned';
import { expect, test } from './support';
import { Instruments } from './support/measuring';

test("the app's worker reaches the same pinned state as Node", async ({ launch }) => {
  const { page } = await launch({ scene: pinnedScene, preferences: { dockOpen: true } });
  const instruments = await Instruments.watch(page);
  await instruments.runTo(PINNED_STEPS / 60);
  await expect(instruments.track).toHaveAttribute('data-state-hash', PINNED_HASH);
});
