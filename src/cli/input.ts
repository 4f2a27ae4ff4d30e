import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { type FileFormat, FORMAT_NAMES, recogniseFile } from '../formats/open';
import { checkScene, type Finding, MAX_FINDINGS } from '../scene/checks';
import { idleOverrides, type Override, withOverrides } from '../scene/edit/override';
import { type Examined, examineScene } from '../scene/file/parse';
import { levelCalled } from '../scene/levels';
import { refuseIfTooLarge } from '../scene/limits';
import { message, PlumbError } from '../scene/message';
import type { Scene } from '../scene/scene';
import { blamingFile, blamingOption, Failure, systemFailure, UsageError, warn } from './errors';

/** A file's bytes, or standard input's for `-`. A pipe has no size to ask for, so it is also counted as it comes. */
export async function readBytes(file: string): Promise<Uint8Array> {
  try {
    if (file !== '-') refuseIfTooLarge((await stat(file)).size);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file, { highWaterMark: 1 << 20 })) {
      refuseIfTooLarge((size += chunk.length));
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw error instanceof PlumbError ? new Failure(`${file}: ${error.message}`) : systemFailure('read', file, error);
  }
}

const isWarning = ({ severity }: Finding): boolean => severity === 'warning';

/** Prints the warnings, and fails with all the rest. */
export function settleFindings(file: string, findings: readonly Finding[]): void {
  for (const finding of findings.filter(isWarning)) warn(file, finding);
  const errors = findings.filter((finding) => !isWarning(finding));
  const lines = errors.slice(0, MAX_FINDINGS).map(({ text }) => `${file}: ${text}`);
  if (lines.length > 0) throw new Failure(lines.join('\n'));
}

function refuseIfImportable(bytes: Uint8Array): void {
  let format: FileFormat;
  try {
    format = recogniseFile(bytes).format;
  } catch {
    // Reading it as a scene says better what is wrong.
    return;
  }
  if (format === 'plumb') return;
  const values = { format: FORMAT_NAMES[format] };
  throw new PlumbError(message('This is not a Plumb scene but {{format}}, which plumb convert can import.', values));
}

function examineFile(bytes: Uint8Array): Examined {
  refuseIfImportable(bytes);
  const warnings: Finding[] = [];
  const { scene, findings } = examineScene(bytes, (warning) => warnings.push(warning));
  return { scene, findings: [...warnings, ...findings] };
}

/** The scene with `--set` values in place, as sound as it was before. */
export function overriddenScene(scene: Scene, overrides: readonly Override[], option = '--set'): Scene {
  if (overrides.length === 0) return scene;
  const changed = blamingOption(option, () => withOverrides(scene, overrides));
  const error = checkScene(changed).find((finding) => !isWarning(finding));
  if (error) throw new UsageError(`${option}: ${error.text}`);
  for (const idle of idleOverrides(changed, overrides)) warn(option, idle);
  return changed;
}

export const chosenLevel = (scene: Scene, level: string | undefined): Scene =>
  level === undefined ? scene : blamingOption('--level', () => levelCalled(scene, level));

/** A scene that is fit to run. Warnings go to standard error. */
export async function loadSceneFile(file: string, overrides: readonly Override[] = [], level?: string): Promise<Scene> {
  const bytes = await readBytes(file);
  const { scene, findings } = blamingFile(file, () => examineFile(bytes));
  settleFindings(file, findings);
  return overriddenScene(chosenLevel(scene as Scene, level), overrides);
}
