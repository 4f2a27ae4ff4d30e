import { ChevronRight, Eye, EyeOff, Lock, LockOpen } from 'lucide-react';
import { createElement, memo, type ReactNode, type SyntheticEvent } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { documentStore, edit } from '../../editor/document';
import { setFlag } from '../../editor/flags';
import { listedName, objectName } from '../../editor/naming';
import { objectIcon } from '../../kinds';
import { t } from '../../ui/i18n';
import type { Icon } from '../../ui/icon';
import { TextInput } from '../../ui/TextInput';
import { selectionSet } from './actions';
import type { Drop } from './drag';
import type { OutlineRow } from './rows';
import { setOpened, useOutline } from './state';

const INDENT = 14;
const DEEPEST_INDENT = 8;

const keepFromRow = (event: SyntheticEvent): void => event.stopPropagation();

/** Light enough for a list that scrolls fast. The keyboard reaches the same through commands. */
function RowButton({
  icon: Icon,
  label,
  className,
  onClick,
}: {
  icon: Icon;
  label: string;
  className: string;
  onClick: () => void;
}): ReactNode {
  return (
    <button
      type="button"
      className={className}
      tabIndex={-1}
      aria-label={label}
      title={label}
      onPointerDown={keepFromRow}
      onDoubleClick={keepFromRow}
      onClick={onClick}
    >
      <Icon size={13} />
    </button>
  );
}

function NameInput({ id, name }: { id: string; name: string }): ReactNode {
  const rename = (text: string): void =>
    edit('Rename', (draft) => {
      const object = draft.objects[id];
      if (object && text.trim() !== '') object.name = text.trim();
      else delete object?.name;
    });
  const done = (): void => {
    useOutline.setState({ renaming: undefined });
    queueMicrotask(
      () => document.activeElement === document.body && document.querySelector<HTMLElement>('[role=tree]')?.focus(),
    );
  };
  return (
    <div className="row-controls outline-name" onPointerDown={keepFromRow} onKeyDown={keepFromRow}>
      <TextInput label={t('New name')} value={name} autoFocus onCommit={rename} onDone={done} />
    </div>
  );
}

interface RowProps {
  row: OutlineRow;
  index: number;
  top: number;
  /** For a group: all that it holds. */
  members?: readonly string[];
  drop?: Drop['where'];
}

export const Row = memo(function Row({ row: { id, depth, open }, index, top, members, drop }: RowProps): ReactNode {
  const shown = useStore(
    documentStore,
    useShallow(({ scene: { objects }, selection }) => {
      const [object, ids, selected] = [objects[id], members ?? [id], selectionSet(selection)];
      if (!object) return undefined;
      return {
        name: listedName(object, { objects }),
        ownName: objectName(object),
        icon: objectIcon(object),
        hidden: ids.every((member) => objects[member]?.hidden),
        locked: ids.every((member) => objects[member]?.locked),
        selected: ids.every((member) => selected.has(member)),
      };
    }),
  );
  const isRenaming = useOutline((state) => state.renaming === id);
  if (!shown) return null;
  const { name, ownName, icon, hidden, locked, selected } = shown;
  return (
    <div
      id={`outline-row-${index}`}
      className={`side-row outline-row ${hidden ? 'hidden' : ''}`}
      role="treeitem"
      aria-label={name}
      aria-level={depth + 1}
      aria-selected={selected}
      aria-expanded={open}
      data-index={index}
      data-drop={drop}
      style={{ top, paddingLeft: 16 + INDENT * Math.min(depth, DEEPEST_INDENT) }}
    >
      {open !== undefined && (
        <RowButton
          className="outline-toggle"
          icon={ChevronRight}
          label={open ? t('Fold') : t('Unfold')}
          onClick={() => setOpened([id], !open)}
        />
      )}
      {createElement(icon, { size: 14 })}
      {isRenaming ? (
        <NameInput id={id} name={ownName} />
      ) : (
        <>
          <span className="outline-name ellipsis">{name}</span>
          <RowButton
            className={`outline-flag ${locked ? 'on' : ''}`}
            icon={locked ? Lock : LockOpen}
            label={locked ? t('Unlock') : t('Lock')}
            onClick={() => setFlag([id], 'locked', !locked)}
          />
          <RowButton
            className={`outline-flag ${hidden ? 'on' : ''}`}
            icon={hidden ? EyeOff : Eye}
            label={hidden ? t('Show') : t('Hide')}
            onClick={() => setFlag([id], 'hidden', !hidden)}
          />
        </>
      )}
    </div>
  );
});
