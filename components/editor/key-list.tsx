import { Kbd } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { useGuideline } from '@/components/ui/project';
import { keyOf, type LetterCommand } from '@/lib/client/editor/keys';
import type { Guideline } from '@/lib/core/guideline';
import { keyMessages } from '@/lib/i18n/editor-keys';

type Entry = Exclude<keyof typeof keyMessages, 'groups' | 'signs'>;

/** Each entry's keys, with spaces between them. */
function keysOf(guideline: Guideline): Record<keyof typeof keyMessages.groups, Partial<Record<Entry, string>>> {
  const letters = (...names: Extract<LetterCommand, Entry>[]) =>
    Object.fromEntries(names.map((name) => [name, keyOf(guideline, name)]));
  const firstTags = guideline.tags.slice(0, 3).map(({ key }) => key);
  return {
    select: {
      nextWord: 'Space',
      addWord: 'Shift+Space',
      caret: '← → ↑ ↓',
      extend: 'Shift+← Shift+→',
      byWord: 'Ctrl+← Ctrl+→',
      item: 'Tab',
      ...letters('longer'),
      escape: 'Esc',
    },
    tag: {
      tag: `${firstTags.join(' ')} …`,
      value: '1–9',
      noValue: '0',
      accept: 'Enter',
      ...letters('remove', 'keepWhole', 'occurrence'),
      endEdge: ', .',
      startEdge: 'Shift+, Shift+.',
    },
    concept: {
      concept: 'Shift+1–9',
      noneFits: 'Shift+0',
      ...letters('searchConcept', 'nextUnlinked'),
      pending: guideline.tag(guideline.pendingTag)!.key,
      ...letters('question', 'correction'),
    },
    document: {
      ...letters('undo', 'nextProblem'),
      find: '/ Ctrl+F',
      ...letters('manual'),
      submit: 'Ctrl+Enter',
      help: '?',
    },
  };
}

function Rows({ rows }: { rows: [string, string][] }) {
  const t = useT();
  return (
    <dl>
      {rows.map(([entry, keys]) => (
        <div key={entry} className="flex items-center justify-between gap-3 py-1 text-[13px]">
          <dt>{t(keyMessages[entry as Entry])}</dt>
          <dd className="flex shrink-0 gap-1">
            {keys.split(' ').map((key) => (key === '…' ? key : <Kbd key={key}>{key}</Kbd>))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

const BASICS: Entry[] = [
  'nextWord',
  'addWord',
  'tag',
  'value',
  'accept',
  'remove',
  'item',
  'concept',
  'pending',
  'undo',
  'submit',
  'help',
];

/** The few keys that are enough for a first document. */
export function BasicKeys() {
  const all = new Map(Object.values(keysOf(useGuideline())).flatMap((group) => Object.entries(group)));
  return <Rows rows={BASICS.map((entry) => [entry, all.get(entry)!])} />;
}

export function AllKeys() {
  const t = useT();
  return (
    <>
      <div className="grid grid-cols-2 gap-x-12 gap-y-3">
        {Object.entries(keysOf(useGuideline())).map(([group, rows]) => (
          <section key={group}>
            <h3 className="border-b pb-1 text-xs font-semibold text-muted">
              {t(keyMessages.groups[group as keyof typeof keyMessages.groups])}
            </h3>
            <Rows rows={Object.entries(rows)} />
          </section>
        ))}
      </div>
      <p className="text-xs text-muted">{t(keyMessages.signs)}</p>
    </>
  );
}
