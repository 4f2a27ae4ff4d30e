import './parts.css';
import { Pencil, Trash2, TriangleAlert } from 'lucide-react';
import { type PointerEvent, type ReactNode, useEffect, useMemo, useState } from 'react';
import type { StoredPart } from '../../../src/bridge/channels';
import { parseScene } from '../../../src/scene/file';
import { PlumbError } from '../../../src/scene/message';
import type { Scene } from '../../../src/scene/scene';
import { CommandButton } from '../../commands/CommandButton';
import { currentSelection } from '../../editor/document';
import { insertScene } from '../../editor/insert';
import { currentCamera } from '../../editor/view';
import { deletePart, savePart } from '../../host/parts';
import { IconButton } from '../../ui/Button';
import { openDialog } from '../../ui/Dialog';
import { followDrag } from '../../ui/drag';
import { t } from '../../ui/i18n';
import { Menu, type MenuEntry } from '../../ui/Menu';
import { ScenePicture } from '../../ui/ScenePicture';
import { Section } from '../../ui/Section';
import { showError, toast } from '../../ui/toast';
import { worldPointAt } from '../layout/CanvasArea';
import { editPart, updatePart, useEditedPart } from './editing';
import { SavePartDialog } from './SavePartDialog';
import { SHIPPED_PARTS } from './shipped';
import { refreshParts, useOwnParts } from './store';

/** A click puts the part in the middle of the canvas, and a drag where it is let go. */
function Tile({ name, scene, children }: { name: string; scene: Scene | PlumbError; children?: ReactNode }): ReactNode {
  const [dragged, setDragged] = useState<{ left: number; top: number }>();
  const insert = (center = currentCamera().center): void =>
    scene instanceof PlumbError ? showError(scene) : insertScene('Add a part', scene, center);
  const press = (event: PointerEvent): void =>
    followDrag(event, {
      click: () => insert(),
      move: ({ clientX, clientY }) => setDragged({ left: clientX, top: clientY }),
      end(released) {
        setDragged(undefined);
        const point = released && worldPointAt(released);
        if (point) insert(point);
      },
    });
  const picture =
    scene instanceof PlumbError ? (
      <TriangleAlert size={20} className="warning" />
    ) : (
      <ScenePicture scene={scene} width={96} height={64} />
    );
  return (
    <li className="part">
      <button type="button" onPointerDown={press} onClick={({ detail }) => detail === 0 && insert()}>
        <span className="part-picture">{picture}</span>
        <span className="ellipsis">{name}</span>
      </button>
      {children}
      {dragged && (
        <span className="part-picture part-ghost" style={dragged}>
          {picture}
        </span>
      )}
    </li>
  );
}

function readPart(text: string): Scene | PlumbError {
  try {
    return parseScene(text);
  } catch (error) {
    if (error instanceof PlumbError) return error;
    throw error;
  }
}

async function remove({ id, name, text }: StoredPart): Promise<void> {
  await deletePart(id);
  await refreshParts();
  const run = (): void => void savePart(name, text).then(refreshParts).catch(showError);
  toast(t('The part {{name}} was deleted.', { name }), { action: { label: t('Undo'), run } });
}

function OwnTile({ part }: { part: StoredPart }): ReactNode {
  const scene = useMemo(() => readPart(part.text), [part.text]);
  const entries = (): MenuEntry[] => [
    {
      label: t('Edit on the canvas'),
      disabled: useEditedPart.getState() !== undefined,
      run: () => (scene instanceof PlumbError ? showError(scene) : editPart(part, scene)),
    },
    { label: t('Rename…'), run: () => void openDialog(SavePartDialog, { renamed: part }) },
    {
      label: t('Replace with the selection'),
      disabled: currentSelection().length === 0,
      run: () => void updatePart(part).catch(showError),
    },
  ];
  return (
    <Tile name={part.name} scene={scene}>
      <Menu entries={entries}>
        <IconButton
          small
          className="part-menu"
          icon={Pencil}
          label={t('Change the part {{name}}', { name: part.name })}
        />
      </Menu>
      <IconButton
        small
        icon={Trash2}
        label={t('Delete the part {{name}}', { name: part.name })}
        onClick={() => remove(part).catch(showError)}
      />
    </Tile>
  );
}

export function Parts(): ReactNode {
  const own = useOwnParts();
  const shipped = useMemo(() => SHIPPED_PARTS.map(({ title, build }) => ({ title, scene: build() })), []);
  useEffect(() => {
    // Another window may have changed them.
    const refresh = (): void => void refreshParts().catch(showError);
    refresh();
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, []);
  return (
    <div className="parts">
      <Section id="Own parts" title={t('Your parts')} startsOpen actions={<CommandButton id="object.savePart" small />}>
        {own.length === 0 && (
          <p className="muted">{t('Select some objects and save them as a part, to use in any scene.')}</p>
        )}
        <ul>
          {own.map((part) => (
            <OwnTile key={part.id} part={part} />
          ))}
        </ul>
      </Section>
      <Section id="Shipped parts" title={t('Ready-made')} startsOpen>
        <ul>
          {shipped.map(({ title, scene }) => (
            <Tile key={title} name={t(title)} scene={scene} />
          ))}
        </ul>
      </Section>
    </div>
  );
}
