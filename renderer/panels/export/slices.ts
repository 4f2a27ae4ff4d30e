import type { LocalPlayback } from '../../../src/playback/local-playback';

const SLICE_MILLISECONDS = 12;

/** Lets input and painting have their turn. Unlike a timer, a message is not slowed while the window is hidden. */
function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

/** Runs on to a time without holding up the interface. False if `signal` stopped it. */
export async function advanceInSlices(playback: LocalPlayback, time: number, signal: AbortSignal): Promise<boolean> {
  for (;;) {
    await breathe();
    if (signal.aborted) return false;
    const deadline = performance.now() + SLICE_MILLISECONDS;
    if (playback.advance(time, () => performance.now() < deadline)) return true;
  }
}
