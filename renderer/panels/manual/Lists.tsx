import type { ReactNode } from 'react';
import { t, useLanguage } from '../../ui/i18n';
import { PAGE_NAMES, pageOf, type Place } from './pages';
import { patternOfQuery, searchManual } from './search';

interface ListProps {
  onChoose(place: Place): void;
}

/** Every page and its headings. Those of the page `open` are unfolded. */
export function Contents({ open, onChoose }: ListProps & { open?: string }): ReactNode {
  const language = useLanguage();
  return (
    <nav className="manual-contents" aria-label={t('Contents')}>
      {PAGE_NAMES.map((page) => {
        const { sections } = pageOf(page, language);
        return (
          <details key={page} open={page === open}>
            <summary>{sections[0].title}</summary>
            {sections.map(({ title, depth }, section) => (
              <button key={section} type="button" data-depth={depth} onClick={() => onChoose({ page, section })}>
                {section === 0 ? t('Introduction') : title}
              </button>
            ))}
          </details>
        );
      })}
    </nav>
  );
}

export function Results({ query, onChoose }: ListProps & { query: string }): ReactNode {
  const hits = searchManual(query, useLanguage());
  if (hits.length === 0) return <p className="empty">{t('Nothing matches.')}</p>;
  const splitter = new RegExp(`(${patternOfQuery(query).source})`, 'iu');
  return (
    <ul className="manual-results" aria-label={t('Search results')}>
      {hits.map(({ place, pageTitle, title, excerpt }) => (
        <li key={`${place.page} ${place.section}`}>
          <button type="button" onClick={() => onChoose(place)}>
            <strong>{title}</strong> {place.section > 0 && <small className="muted">{pageTitle}</small>}
            <span className="muted">
              {excerpt.split(splitter).map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part))}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
