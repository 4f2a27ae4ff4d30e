import type { Camera } from '../../src/draw/camera';
import { Speaker } from '../dom/sound/speaker';
import { StoredSounds } from '../dom/sound/stored';
import type { FrameLoop } from './frame-loop';

const MUTED_KEY = 'plumb-muted';

/** A page in a sandboxed frame has no storage, and then remembers nothing. */
function withStorage<Result>(act: (storage: Storage) => Result): Result | undefined {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

/** The sound of a page whose scene asks for any. */
export class PageSound {
  isMuted = withStorage((storage) => storage.getItem(MUTED_KEY)) === 'true';
  private readonly speaker = new Speaker(new StoredSounds());

  constructor(
    private readonly loop: FrameLoop,
    camera: () => Camera,
  ) {
    const { speaker } = this;
    loop.onFrame(({ scene }) => speaker.follow(loop.player.run, scene, camera(), this.isMuted));
    for (const gesture of ['pointerup', 'click', 'keydown'])
      addEventListener(gesture, () => this.isMuted || speaker.unlock(), true);
  }

  toggleMute(): void {
    this.isMuted = !this.isMuted;
    withStorage((storage) => storage.setItem(MUTED_KEY, String(this.isMuted)));
    if (!this.isMuted) this.speaker.unlock();
    this.loop.wake();
  }
}
