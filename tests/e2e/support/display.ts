import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { xvfbOptions } from '../../../build/setup/testing.js';

/** Gives this process a virtual display of its own while `work` runs. Each worker starts from its own number. */
export async function withVirtualDisplay(worker: number, work: () => Promise<void>): Promise<void> {
  // The display lasts as long as `cat`, which ends with its input, and so even if this process is killed.
  const holder = ['sh', '-c', 'echo "$DISPLAY $XAUTHORITY" && cat'];
  const server = spawn('xvfb-run', [`--server-num=${100 * (worker + 1)}`, ...xvfbOptions, ...holder]);
  const [line] = await once(createInterface(server.stdout), 'line');
  const [, display, authority] = /^(\S+) (.*)/.exec(line)!;
  Object.assign(process.env, { DISPLAY: display, XAUTHORITY: authority });
  await work();
  server.stdin.end();
  await once(server, 'exit');
}
