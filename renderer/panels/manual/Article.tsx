import { type MouseEvent, type ReactNode, useLayoutEffect, useMemo, useRef } from 'react';
import { t, useLanguage } from '../../ui/i18n';
import { pageHtml } from './html';
import { linkedPlace, pageOf, type Place } from './pages';
import { patternOfQuery } from './search';

function matchesIn(root: Element, pattern: RegExp): Range[] {
  const ranges: Range[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const { index, 0: match } of node.textContent!.matchAll(pattern)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + match.length);
      ranges.push(range);
    }
  }
  return ranges;
}

/** A stacked row shows the name of its column before each cell. */
function nameCells(article: Element): void {
  for (const cell of article.querySelectorAll('td'))
    cell.dataset.column = cell.closest('table')!.rows[0].cells[cell.cellIndex].textContent!;
}

/** Brings the heading to the top, unless the row or the match that was asked for would then be out of sight. */
function reveal(section: Element, detail: Element | null | undefined): void {
  section.scrollIntoView({ block: 'start' });
  const view = section.closest('.manual-body')!.getBoundingClientRect();
  if (detail && detail.getBoundingClientRect().bottom > view.bottom) detail.scrollIntoView({ block: 'center' });
}

interface ArticleProps {
  place: Place;
  /** What was searched for. */
  marked?: string;
  /** Given for a page that is returned to. */
  scrollTop?: number;
  onFollow(place: Place): void;
}

export function Article({ place, marked = '', scrollTop, onFollow }: ArticleProps): ReactNode {
  const language = useLanguage();
  const page = pageOf(place.page, language);
  const html = useMemo(() => ({ __html: pageHtml(page) }), [page]);
  const element = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const article = element.current!;
    const section = article.children[place.section] ?? article;
    const row = section.querySelectorAll('tbody tr')[place.row ?? -1] as Element | undefined;
    const matches = matchesIn(article, patternOfQuery(marked));
    const first = matches.find((match) => section.contains(match.startContainer))?.startContainer.parentElement;
    nameCells(article);
    row?.setAttribute('aria-current', 'true');
    CSS.highlights.set('manual', new Highlight(...matches));
    const scroll = (): void => {
      if (scrollTop === undefined) reveal(section, row ?? first);
      else article.parentElement!.scrollTop = scrollTop;
    };
    scroll();
    // A picture takes its room only when it has loaded.
    article.addEventListener('load', scroll, true);
    return () => {
      article.removeEventListener('load', scroll, true);
      row?.removeAttribute('aria-current');
      CSS.highlights.delete('manual');
    };
  }, [place, marked, scrollTop, html]);

  const follow = (event: MouseEvent): void => {
    const link = (event.target as Element).closest('a');
    if (!link) return;
    event.preventDefault();
    onFollow(linkedPlace(link.getAttribute('href')!, page.name)!);
  };
  return (
    <>
      {page.language !== language && <p className="manual-note">{t('This page has not been translated yet.')}</p>}
      <article
        ref={element}
        lang={page.language === 'zh' ? 'zh-CN' : 'en'}
        onClick={follow}
        dangerouslySetInnerHTML={html}
      />
    </>
  );
}
