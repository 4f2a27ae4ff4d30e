import './manual.css';
import { ArrowLeft, ArrowRight, List, Search, X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { create } from 'zustand';
import { interceptKeys } from '../../commands/dispatch';
import { IconButton } from '../../ui/Button';
import { t, useLanguage } from '../../ui/i18n';
import { Article } from './Article';
import { Contents, Results } from './Lists';
import { closeManual, type Request, useManualRequest } from './opening';
import type { Place } from './pages';
import { searchManual } from './search';
import { placeOf } from './topics';

/** A place, reached by `query` if by a search; or else the results of that search; or else the contents. */
interface Visit {
  place?: Place;
  query?: string;
  /** Once it has been left. */
  scrollTop?: number;
}

/** It outlasts the panel, which is mounted afresh when the language changes. */
const useVisits = create(() => ({ visits: [] as Visit[], at: -1 }));

const body = (): HTMLElement | null => document.querySelector('.manual-body');

function visitsOnLeaving(): Visit[] {
  const { visits, at } = useVisits.getState();
  return visits.map((visit, index) => (index === at ? { ...visit, scrollTop: body()?.scrollTop } : visit));
}

function go(visit: Visit, replaces = false): void {
  const at = useVisits.getState().at + (replaces ? 0 : 1);
  useVisits.setState({ visits: [...visitsOnLeaving().slice(0, at), visit], at });
}

const goBy = (steps: number): void => useVisits.setState(({ at }) => ({ visits: visitsOnLeaving(), at: at + steps }));

/** What was pressed is gone once the next view shows, so the focus moves to that. */
function goAndRead(visit: Visit): void {
  go(visit);
  body()?.focus();
}

function answer(request: Request | null): void {
  if (!request) return;
  useManualRequest.setState(null, true);
  goAndRead('query' in request ? request : { place: request.topics.map(placeOf).find(Boolean) });
}

function closeOnEscape({ key, target }: globalThis.KeyboardEvent): boolean {
  const closes = key === 'Escape' && (target as Element).closest('.manual') !== null;
  if (closes) closeManual();
  return closes;
}

/** Before a game, which takes Escape to pause. */
const BEFORE_ALL_OTHERS = 1000;

export default function Manual(): ReactNode {
  const { visits, at } = useVisits();
  const visit: Visit | undefined = visits[at];
  const { place, query, scrollTop } = visit ?? {};
  const language = useLanguage();
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    answer(useManualRequest.getState());
    return useManualRequest.subscribe(answer);
  }, []);
  useEffect(() => interceptKeys(closeOnEscape, BEFORE_ALL_OTHERS), []);
  useLayoutEffect(() => {
    if (!visit?.place) scroller.current!.scrollTop = visit?.scrollTop ?? 0;
  }, [visit]);

  const isSearching = !place && query !== undefined;
  const choose = (chosen: Place): void => goAndRead({ place: chosen, query });
  const onSearchKey = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape' && !query) closeManual();
    const [best] = event.key === 'Enter' && query ? searchManual(query, language) : [];
    if (best) choose(best.place);
  };
  return (
    <aside className="manual" aria-label={t('Manual')} data-region>
      <div className="manual-bar">
        <IconButton icon={ArrowLeft} label={t('Go back')} disabled={at < 1} onClick={() => goBy(-1)} />
        <IconButton
          icon={ArrowRight}
          label={t('Go forward')}
          disabled={at === visits.length - 1}
          onClick={() => goBy(1)}
        />
        <IconButton icon={List} label={t('Contents')} onClick={() => (place || query) && go({})} />
        <label className="input search">
          <Search size={13} />
          <input
            type="search"
            aria-label={t('Search the manual')}
            placeholder={t('Search the manual')}
            value={query ?? ''}
            onChange={({ target }) => go({ query: target.value }, isSearching)}
            onKeyDown={onSearchKey}
          />
        </label>
        <IconButton icon={X} label={t('Close the manual')} onClick={closeManual} />
      </div>
      <div ref={scroller} className="manual-body" role="document" aria-label={t('Manual')} tabIndex={0}>
        {place ? (
          <Article place={place} marked={query} scrollTop={scrollTop} onFollow={(to) => goAndRead({ place: to })} />
        ) : query?.trim() ? (
          <Results query={query} onChoose={choose} />
        ) : (
          <Contents open={visits.slice(0, at).findLast((each) => each.place)?.place?.page} onChoose={choose} />
        )}
      </div>
    </aside>
  );
}
