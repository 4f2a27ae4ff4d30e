// Plays a scene in the real app. Playwright is left out, since its debuggers take memory of their own inside the app's
// processes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { projectRoot } from '../../../build/setup/commands.js';
import { ensureRuntime, runtimeFlags } from '../../../build/setup/runtime.js';
import { inScratchFolder, megabytesOf } from './measure';

/** Taken every two seconds. */
export interface Sample {
  simulated: number;
  clock: number;
  frames: number;
  /** How many sounds have been started. */
  voices: number;
  megabytes: number;
}

const LONGEST_MILLISECONDS = 30 * 60 * 1000;

/** `scene` is a file's data. */
export function play(
  scene: object,
  speed: 'real' | 'fastest',
  isOver: (samples: Sample[]) => boolean,
): Promise<Sample[]> {
  return inScratchFolder(async (folder) => {
    const file = path.join(folder, 'scene.plumb');
    writeFileSync(file, JSON.stringify({ format: 'plumb', version: 1, ...scene }));
    const probe = path.join(import.meta.dirname, 'play-probe.cjs');
    const args = ['--require', probe, projectRoot, ...runtimeFlags, `--user-data-dir=${folder}`, file];
    const app = spawn(ensureRuntime(), args, {
      stdio: ['ignore', 'pipe', 'ignore'],
      timeout: LONGEST_MILLISECONDS,
      env: { ...process.env, PROBE_SPEED: speed },
    });
    const samples: Sample[] = [];
    for await (const line of createInterface(app.stdout)) {
      if (!line.startsWith('{')) continue;
      const { metrics, ...sample } = JSON.parse(line);
      samples.push({ ...sample, megabytes: megabytesOf(app.pid!, metrics) });
      const isStuck = samples.length > 15 && sample.simulated === samples.at(-15)!.simulated;
      if (!isStuck && !isOver(samples)) continue;
      await Promise.all([once(app, 'exit'), app.kill()]);
      if (isStuck) throw new Error(`The run stopped at ${sample.simulated} s.`);
      return samples;
    }
    throw new Error('The app ended before the scene had played.');
  });
}

export const peakMegabytes = (samples: Sample[]): number => Math.max(...samples.map(({ megabytes }) => megabytes));
