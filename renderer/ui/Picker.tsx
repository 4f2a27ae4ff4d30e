import { Command } from 'cmdk';
import { ChevronDown, Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from './i18n';
import type { Icon } from './icon';
import { Popover } from './Popover';

export interface Choice {
  id: string;
  /** Already translated. */
  label: string;
  /** Shown at the right, as a shortcut or a kind. */
  detail?: string;
  /** Further words by which a search finds it. */
  keywords?: string;
  icon?: Icon;
  disabled?: boolean;
}

const MAX_LISTED = 200;

/** Those that hold every word of the query, the ones that start with it first. */
function searchChoices(choices: readonly Choice[], query: string): Choice[] {
  const wanted = query.trim().toLowerCase();
  const words = wanted.split(/\s+/);
  const rank = ({ label, disabled }: Choice): number =>
    (disabled ? 2 : 0) + (label.toLowerCase().startsWith(wanted) ? 0 : 1);
  return choices
    .filter(({ label, keywords = '' }) => words.every((word) => `${label} ${keywords}`.toLowerCase().includes(word)))
    .sort((a, b) => rank(a) - rank(b));
}

interface SearchListProps {
  label: string;
  choices: () => readonly Choice[];
  onChoose: (id: string) => void;
}

interface ResultListProps {
  label: string;
  find: (query: string) => readonly Choice[];
  onChoose: (id: string, query: string) => void;
}

export function ResultList({ label, find, onChoose }: ResultListProps): ReactNode {
  const [query, setQuery] = useState('');
  const found = find(query);
  return (
    <Command className="search-list" label={label} shouldFilter={false} vimBindings={false} loop>
      <div className="search-box">
        <Search size={14} />
        <Command.Input placeholder={t('Search')} value={query} onValueChange={setQuery} />
      </div>
      <Command.List label={label}>
        {found.slice(0, MAX_LISTED).map(({ id, label: text, detail, icon: Icon, disabled }) => (
          <Command.Item
            key={id}
            value={`:${id}`}
            className="menu-item"
            disabled={disabled}
            onSelect={() => onChoose(id, query)}
          >
            <span className="menu-icon">{Icon && <Icon size={16} />}</span>
            <span className="menu-label">{text}</span>
            {detail && <kbd aria-hidden>{detail}</kbd>}
          </Command.Item>
        ))}
      </Command.List>
      {found.length === 0 && <p className="empty">{t('Nothing matches.')}</p>}
      {found.length > MAX_LISTED && (
        <p className="search-more">{t('Type to search the other {{count}}.', { count: found.length - MAX_LISTED })}</p>
      )}
    </Command>
  );
}

function SearchList({ label, choices, onChoose }: SearchListProps): ReactNode {
  const [all] = useState(choices);
  return <ResultList label={label} find={(query) => searchChoices(all, query)} onChoose={onChoose} />;
}

/** A select for a list that may be long. */
export function Picker({
  label,
  shown,
  isPlaceholder,
  choices,
  onChoose,
}: SearchListProps & { shown: string; isPlaceholder?: boolean }): ReactNode {
  const [open, setOpen] = useState(false);
  const trigger = (
    <button
      type="button"
      role="combobox"
      aria-expanded={open}
      className="select"
      aria-label={label}
      data-placeholder={isPlaceholder || undefined}
    >
      <span>{shown}</span>
      <ChevronDown size={12} />
    </button>
  );
  const choose = (id: string): void => {
    setOpen(false);
    onChoose(id);
  };
  return (
    <Popover label={label} trigger={trigger} open={open} onOpenChange={setOpen} className="picker">
      <SearchList label={label} choices={choices} onChoose={choose} />
    </Popover>
  );
}
