import clsx from 'clsx';
import { useMemo, useState } from 'react';
import { Input, Select } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { unlinkedSpans } from '@/lib/client/editor/navigation';
import type { Item } from '@/lib/client/editor/offers';
import type { EditorSession } from '@/lib/client/editor/session';
import { covers, overlapping } from '@/lib/core/spans';
import { editorMessages } from '@/lib/i18n/editor';
import { useSession } from './context';
import { Chip, excerpt } from './parts';

const { list: words } = editorMessages;
const ROW_HEIGHT = 28;
/** Enough rows to fill the tallest panel. Only these are in the page. */
const WINDOW_ROWS = 48;

const STATES = {
  all: ({ spans }) => spans,
  lacking: ({ problems }) => problems.map(({ span }) => span),
  unlinked: unlinkedSpans,
  asked: ({ spans }) => spans.filter(({ question }) => question),
  offers: ({ open }) => open.all,
} satisfies Record<string, (session: EditorSession) => readonly Item[]>;
type State = keyof typeof STATES;

export function SpanList() {
  const t = useT();
  const session = useSession();
  const [query, setQuery] = useState('');
  const [tag, setTag] = useState('');
  const [state, setState] = useState<State>('all');
  const [top, setTop] = useState(0);
  const found = useMemo(() => (query ? session.folded.find(query) : undefined), [session, query]);
  const items = (STATES[state](session) as readonly Item[]).filter(
    (item) => (!tag || item.tag === tag) && (!found || overlapping(found, item).some((match) => covers(item, match))),
  );
  const first = Math.max(0, Math.min(top, items.length - WINDOW_ROWS));
  const { hand } = session;
  return (
    <div className="flex h-full flex-col">
      <div className="flex gap-1 p-2 text-xs">
        <Input
          className="flex-1"
          autoComplete="off"
          spellCheck={false}
          aria-label={t(words.search)}
          placeholder={t(words.search)}
          onChange={({ target }) => setQuery(target.value)}
        />
        <Select className="w-22 px-1!" aria-label={t(words.tag)} onChange={({ target }) => setTag(target.value)}>
          <option value="">{t(words.allTags)}</option>
          {session.guideline.tags.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
        <Select
          className="w-24 px-1!"
          aria-label={t(words.state)}
          onChange={({ target }) => setState(target.value as State)}
        >
          {(Object.keys(STATES) as State[]).map((name) => (
            <option key={name} value={name}>
              {t(words[name])}
            </option>
          ))}
        </Select>
      </div>
      {!items.length && <p className="px-3 py-2 text-muted">{t(words.empty)}</p>}
      <div
        className="min-h-0 flex-1 overflow-y-auto"
        onScroll={({ currentTarget }) => setTop(Math.floor(currentTarget.scrollTop / ROW_HEIGHT) - 2)}
      >
        <ul style={{ height: items.length * ROW_HEIGHT, paddingTop: first * ROW_HEIGHT }}>
          {items.slice(first, first + WINDOW_ROWS).map((item, index) => (
            <li key={item.id} aria-posinset={first + index + 1} aria-setsize={items.length}>
              <button
                type="button"
                style={{ height: ROW_HEIGHT }}
                className={clsx(
                  'flex w-full items-center gap-2 px-3 text-left text-[13px] hover:bg-sunken',
                  item === hand && 'bg-sunken',
                )}
                onClick={() => session.take(item)}
              >
                <Chip mark={item} />
                <span className="truncate">{excerpt(session.text, item, 40)}</span>
                <span className="ml-auto max-w-[45%] truncate text-xs text-muted">
                  {item.concepts?.map(({ term }) => term).join(', ')}
                </span>
              </button>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
