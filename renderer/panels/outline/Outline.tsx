import './outline.css';
import { useVirtualizer } from '@tanstack/react-virtual';
import { Search } from 'lucide-react';
import { type MouseEvent, type PointerEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { collapseGroups, expandGroups, groupsAround } from '../../../src/scene/groups';
import type { SceneObject } from '../../../src/scene/kinds';
import type { Scene } from '../../../src/scene/scene';
import { contextEntries } from '../../commands/entries';
import { currentScene, currentSelection, documentStore, select } from '../../editor/document';
import { kindTitle, listedName } from '../../editor/naming';
import { followDrag } from '../../ui/drag';
import { t } from '../../ui/i18n';
import { openContextMenu } from '../../ui/Menu';
import { isRowSelected, pressKey, selectRow } from './actions';
import { type Drop, dropAt, dropSelection } from './drag';
import { Row } from './Row';
import { changesRows, type OutlineRow, outlineRows, splicedRows } from './rows';
import { setOpened, useOutline } from './state';

const ROW_HEIGHT = 26;

/** The scene as it was after the last finished edit that changed the rows. */
function useStructure(): Scene {
  const [structure, setStructure] = useState(currentScene);
  useEffect(() => {
    let stale = false;
    return documentStore.subscribe(({ scene, changed, editing }, before) => {
      stale ||= changesRows(before.scene, scene, changed);
      if (!stale || editing) return;
      stale = false;
      setStructure(scene);
    });
  }, []);
  return structure;
}

function matcher(query: string, scene: Scene): ((object: SceneObject) => boolean) | undefined {
  const wanted = query.trim().toLowerCase();
  if (wanted === '') return undefined;
  const byKind = new Map<string, boolean>();
  return (object) => {
    const key = 'type' in object ? `${object.kind} ${object.type}` : object.kind;
    if (!byKind.has(key)) byKind.set(key, `${key} ${kindTitle(object)}`.toLowerCase().includes(wanted));
    return byKind.get(key) || `${listedName(object, scene)}\n${object.id}`.toLowerCase().includes(wanted);
  };
}

let listed: { scene: Scene; opened: ReadonlySet<string>; rows: OutlineRow[] } | undefined;

function rowsOf(scene: Scene, opened: ReadonlySet<string>, query: string): OutlineRow[] {
  const matches = matcher(query, scene);
  if (matches) return outlineRows(scene, opened, matches);
  const spliced = listed?.opened === opened ? splicedRows(listed.rows, listed.scene, scene) : undefined;
  listed = { scene, opened, rows: spliced ?? outlineRows(scene, opened) };
  return listed.rows;
}

function SearchBox({ onLeave }: { onLeave: () => void }): ReactNode {
  const { query, wantsSearch } = useOutline();
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (!wantsSearch) return;
    input.current?.select();
    useOutline.setState({ wantsSearch: false });
  }, [wantsSearch]);
  return (
    <div className="side-tools">
      <label className="input search">
        <Search size={13} />
        <input
          ref={input}
          type="search"
          aria-label={t('Find an object')}
          placeholder={t('Search')}
          value={query}
          onChange={(event) => useOutline.setState({ query: event.target.value })}
          onKeyDown={(event) => {
            if (event.nativeEvent.isComposing) return;
            if (event.key === 'Enter' || event.key === 'ArrowDown') onLeave();
            if (event.key === 'Escape' && query === '') event.currentTarget.blur();
          }}
        />
      </label>
    </div>
  );
}

/** What is selected elsewhere gets a row to show, and the cursor. */
function useFollowSelection(): void {
  const selection = useStore(documentStore, (state) => (state.editing ? null : state.selection));
  useEffect(() => {
    const scene = currentScene();
    const { cursor } = useOutline.getState();
    const ids = selection?.filter((id) => scene.objects[id]) ?? [];
    if (ids.length === 0) return;
    const tops = collapseGroups(scene, ids);
    const isOwn =
      cursor !== undefined &&
      scene.objects[cursor] &&
      document.activeElement?.matches('[role=tree]') &&
      isRowSelected(cursor);
    if (isOwn) return;
    setOpened(groupsAround(scene, scene.objects[tops[0]]), true);
    useOutline.setState({ cursor: tops[0], anchor: tops[0] });
  }, [selection]);
}

const indexOfRow = (event: MouseEvent): number =>
  Number((event.target as Element).closest<HTMLElement>('[data-index]')?.dataset.index ?? -1);

function Tree({ rows, structure }: { rows: OutlineRow[]; structure: Scene }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    useFlushSync: false,
  });
  const [drop, setDrop] = useState<Drop>();
  const cursor = useOutline((state) => state.renaming ?? state.cursor);
  const cursorIndex = useMemo(() => rows.findIndex(({ id }) => id === cursor), [rows, cursor]);
  useEffect(() => void (cursorIndex >= 0 && list.scrollToIndex(cursorIndex)), [list, cursorIndex]);
  const members = useMemo(() => {
    const known = new Map<string, readonly string[]>();
    return (id: string) => known.get(id) ?? known.set(id, expandGroups(structure, [id])).get(id)!;
  }, [structure]);

  const dropUnder = ({ clientY }: { clientY: number }): Drop | undefined => {
    const { top, bottom } = scroller.current!.getBoundingClientRect();
    scroller.current!.scrollTop += Math.max(0, clientY - bottom + ROW_HEIGHT / 2) - Math.max(0, top - clientY);
    return dropAt(rows, (clientY - top + scroller.current!.scrollTop) / ROW_HEIGHT);
  };
  const press = (event: PointerEvent): void => {
    const index = indexOfRow(event);
    if (index < 0) return;
    // A press on what is selected may be the start of dragging it all, so it waits for the release.
    const waits = isRowSelected(rows[index].id);
    if (!waits) selectRow(rows, index, event);
    followDrag(event, {
      click: () => waits && selectRow(rows, index, event),
      move: (moved) => setDrop(dropUnder(moved)),
      end(released) {
        setDrop(undefined);
        const target = released && dropUnder(released);
        if (target) dropSelection(target);
      },
    });
  };
  const items = list.getVirtualItems();
  return (
    <div
      ref={scroller}
      className="side-rows"
      role="tree"
      aria-label={t('Outline')}
      aria-multiselectable
      aria-activedescendant={
        items.some(({ index }) => index === cursorIndex) ? `outline-row-${cursorIndex}` : undefined
      }
      tabIndex={0}
      onKeyDown={(event) => pressKey(rows, event)}
      onPointerDown={press}
      onClick={(event) => indexOfRow(event) < 0 && !drop && event.target === scroller.current && select([])}
      onDoubleClick={(event) => useOutline.setState({ renaming: rows[indexOfRow(event)]?.id })}
      onContextMenu={(event) => currentSelection().length > 0 && openContextMenu(event, contextEntries('selection'))}
    >
      <div style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start }) => (
          <Row
            key={rows[index].id}
            row={rows[index]}
            index={index}
            top={start}
            members={rows[index].open === undefined ? undefined : members(rows[index].id)}
            drop={drop?.id === rows[index].id ? drop.where : undefined}
          />
        ))}
      </div>
    </div>
  );
}

export function Outline(): ReactNode {
  const structure = useStructure();
  const query = useOutline((state) => state.query);
  const opened = useOutline((state) => state.opened);
  const rows = useMemo(() => rowsOf(structure, opened, query), [structure, opened, query]);
  useFollowSelection();
  const enterList = (): void => {
    const matches = matcher(query, structure);
    const first = rows.findIndex(({ id }) => matches?.(structure.objects[id]) ?? true);
    if (first < 0) return;
    document.querySelector<HTMLElement>('[role=tree]')?.focus();
    selectRow(rows, first, { shiftKey: false, ctrlKey: false, metaKey: false });
  };
  return (
    <>
      <SearchBox onLeave={enterList} />
      {rows.length > 0 ? (
        <Tree rows={rows} structure={structure} />
      ) : (
        <p className="empty">{query ? t('Nothing matches.') : t('Whatever you draw is listed here.')}</p>
      )}
    </>
  );
}
