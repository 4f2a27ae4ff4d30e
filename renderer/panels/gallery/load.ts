import { parseScene } from '../../../src/scene/file';
import type { Scene } from '../../../src/scene/scene';
import { openCopy } from '../../desktop/fileSession';
import { t } from '../../ui/i18n';
import type { Example } from './examples';
import { reworded } from './wording';

const texts = import.meta.glob<string>('../../../examples/*.plumb', { query: '?raw', import: 'default' });

export async function loadExample({ file }: Example): Promise<Scene> {
  return reworded(parseScene(await texts[`../../../examples/${file}.plumb`]()), t);
}

export async function openExample(example: Example): Promise<void> {
  await openCopy(await loadExample(example), t(example.title));
}
