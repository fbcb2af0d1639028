import clsx from 'clsx';
import type { Localized } from '@/lib/i18n/locale';
import { Kbd } from '@/components/ui/button';
import { useT } from '@/components/ui/locale';
import { needsValue, proposalFor } from '@/lib/client/editor/edits';
import type { Item } from '@/lib/client/editor/offers';
import { editorMessages } from '@/lib/i18n/editor';
import { useDesk, useSession } from './context';
import { excerpt } from './parts';

const { hand: words } = editorMessages;

/** The certainty, state or type of what is in hand, with the value that its predicate proposes. */
export function ValueChoices({ item }: { item: Item }) {
  const t = useT();
  const desk = useDesk();
  const session = useSession();
  const { guideline, text } = session;
  const attribute = guideline.attributeOf(item.tag);
  if (!attribute) return null;
  const tnm = guideline.tnm(item.tag, text.of(item));
  if (tnm === 'strict') return <p className="text-xs text-muted">{t(words.isTnm)}</p>;

  const chosen = guideline.valueOf(item);
  const lacking = needsValue(session, item);
  const proposal = proposalFor(session, item);
  const proposed = attribute.values.find(({ name }) => name === proposal?.value);
  const choices: { name?: string; label: Localized; digit: number }[] = attribute.values.map(
    ({ name, label }, index) => ({
      name,
      label,
      digit: index + 1,
    }),
  );
  if (!needsValue(session, { ...item, attributes: {} }))
    choices.push({ name: undefined, label: tnm ? words.tnm : words.noValue, digit: 0 });
  return (
    <div role="group" aria-label={t(attribute.label)} className="flex flex-col gap-1.5">
      <div className="grid grid-cols-2 gap-1">
        {choices.map(({ name, label, digit }) => (
          <button
            key={digit}
            type="button"
            aria-pressed={name === chosen}
            title={name}
            onClick={() => desk.run({ name: 'value', digit })}
            className={clsx(
              'flex h-7 items-center gap-1.5 rounded-md border px-1.5 text-[13px] whitespace-nowrap',
              name === chosen ? 'border-accent bg-accent text-on-accent' : 'bg-surface hover:bg-sunken',
              lacking && name === proposal?.value && 'border-dashed border-accent',
            )}
          >
            <Kbd>{digit}</Kbd>
            {t(label)}
            {t.locale === 'ja' && (
              <span className={clsx('ml-auto truncate text-[10px]', name !== chosen && 'text-muted')}>{name}</span>
            )}
          </button>
        ))}
      </div>
      {proposal && proposed && (proposal.cue || lacking) && (
        <p className={clsx('text-xs', chosen && chosen !== proposed.name ? 'text-warning' : 'text-muted')}>
          {t(
            proposal.cue
              ? words.because(excerpt(text, proposal.cue), t(proposed.label))
              : words.usually(t(proposed.label)),
          )}{' '}
          {lacking && <Kbd>Enter</Kbd>}
        </p>
      )}
    </div>
  );
}
