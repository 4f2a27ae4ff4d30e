import { addObject } from '../../../src/scene/edit';
import { objectsOfKind, type Scene } from '../../../src/scene/scene';
import { dataUrl } from '../../dom/data-url';
import { edit, select } from '../../editor/document';
import { pickFile } from '../../host/files';
import { readSound, refuseLargeSound } from '../../playback/sound-files';
import { t } from '../../ui/i18n';
import { showError } from '../../ui/toast';

export interface SoundFile {
  name: string;
  data: string;
}

const EXTENSIONS = ['wav', 'mp3', 'ogg', 'oga', 'opus', 'flac', 'm4a', 'aac', 'weba'];

async function soundFile(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<SoundFile> {
  const { type } = await readSound(name, bytes);
  return { name: name.replace(/\.\w+$/, ''), data: await dataUrl(new Blob([bytes], { type })) };
}

/** Asks for a sound. Null if the user cancels; throws a `PlumbError` if the file is none. */
export async function pickSound(): Promise<SoundFile | null> {
  const file = await pickFile({ name: t('Sounds'), extensions: EXTENSIONS });
  return file && soundFile(file.name, file.bytes.slice());
}

/** Gives its id. The same file is stored only once. */
export function storeSound(draft: Scene, { name, data }: SoundFile): string {
  const stored = objectsOfKind(draft, 'sound').find((sound) => sound.data === data);
  return stored?.id ?? addObject(draft, { kind: 'sound', name, data });
}

export function addSound(file: SoundFile | null): void {
  if (!file) return;
  let id = '';
  edit('Add a sound', (draft) => void (id = storeSound(draft, file)));
  select([id]);
}

/** Stores those of the files that are sounds, and gives the rest. */
export function takeDroppedSounds(files: File[]): File[] {
  const isSound = ({ name, type }: File): boolean =>
    type.startsWith('audio/') || EXTENSIONS.some((extension) => name.toLowerCase().endsWith(`.${extension}`));
  const add = async (file: File): Promise<void> => {
    refuseLargeSound(file.name, file.size);
    addSound(await soundFile(file.name, new Uint8Array(await file.arrayBuffer())));
  };
  void files.filter(isSound).reduce((before, file) => before.then(() => add(file)).catch(showError), Promise.resolve());
  return files.filter((file) => !isSound(file));
}
