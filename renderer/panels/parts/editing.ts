// Changing the parts that the user has saved.
import { create } from 'zustand';
import type { StoredPart } from '../../../src/bridge/channels';
import { deleteObjects } from '../../../src/scene/edit';
import { hasObject, type Scene } from '../../../src/scene/scene';
import { currentScene, documentStore, edit, goToHistory, showsAnother } from '../../editor/document';
import { insertScene, selectionAsText } from '../../editor/insert';
import { currentCamera } from '../../editor/view';
import { deletePart, listParts, savePart } from '../../host/parts';
import { t } from '../../ui/i18n';
import { showError, toast } from '../../ui/toast';
import { refreshParts } from './store';

type Contents = Pick<StoredPart, 'name' | 'text'>;

/** The new is written before the old is removed, so a failure loses nothing. */
export async function replacePart({ id }: StoredPart, { name, text }: Contents): Promise<void> {
  await savePart(name, text);
  await deletePart(id);
  await refreshParts();
}

/** Left out, `ids` are the selection. */
export async function updatePart(part: StoredPart, ids?: readonly string[]): Promise<void> {
  const { name } = part;
  const text = selectionAsText(ids);
  await replacePart(part, { name, text });
  const takeBack = async (): Promise<void> => {
    const updated = (await listParts()).find((each) => each.name === name && each.text === text);
    if (updated) await replacePart(updated, part);
  };
  const run = (): void => void takeBack().catch(showError);
  toast(t('The part {{name}} was updated.', { name }), { action: { label: t('Undo'), run } });
}

/** The part that lies on the canvas to be edited, and the scene before it. All that has been added since is the part. */
export const useEditedPart = create<{ part: StoredPart; before: Scene; position: number } | undefined>(() => undefined);

documentStore.subscribe((now, before) => showsAnother(now, before) && useEditedPart.setState(undefined, true));

export function editPart(part: StoredPart, contents: Scene): void {
  const { scene: before, position } = documentStore.getState();
  insertScene('Edit a part', contents, currentCamera().center);
  useEditedPart.setState({ part, before, position }, true);
}

/** Takes it off the canvas again. Cancelling undoes the edits, as linked instances in the scene have followed them. */
export async function finishEditing(save: boolean): Promise<void> {
  const { part, before, position } = useEditedPart.getState()!;
  const ids = currentScene().order.filter((id) => !hasObject(before, id));
  if (save) {
    await updatePart(part, ids);
    edit('Edit a part', (draft) => void deleteObjects(draft, ids));
  } else goToHistory(Math.min(position, documentStore.getState().position));
  useEditedPart.setState(undefined, true);
}
