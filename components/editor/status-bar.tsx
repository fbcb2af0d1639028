import clsx from 'clsx';
import { useT } from '@/components/ui/locale';
import { editorMessages } from '@/lib/i18n/editor';
import { useDesk, useSession } from './context';
import { LetterButton } from './parts';

/** What the last action did, with the key that follows from it, and the document's counts. */
export function StatusBar() {
  const t = useT();
  const { notice, spans, open } = useSession();
  const { awaitingSuggestions } = useDesk().connection;
  const left = open.suggestions.length;
  return (
    <div
      className={clsx(
        'flex min-h-10 items-center gap-3 border-t px-4 py-1 text-[13px] contain-content',
        notice?.tone === 'warning' && 'bg-warning/10',
      )}
    >
      <p
        role="status"
        data-testid="notice"
        className={clsx('line-clamp-2', notice?.tone === 'warning' && 'text-warning')}
      >
        {notice && t(notice.message)}
      </p>
      {notice?.whole && <LetterButton name="keepWhole">{t(editorMessages.hand.keepWhole)}</LetterButton>}
      {notice?.occurrences && <LetterButton name="occurrence">{t(editorMessages.hand.visit)}</LetterButton>}
      <p className="ml-auto flex shrink-0 gap-3 text-xs text-muted tabular-nums">
        {awaitingSuggestions && <span>{t(editorMessages.bar.suggesting)}</span>}
        {left > 0 && <span>{t(editorMessages.bar.suggestions(left))}</span>}
        <span>{t(editorMessages.bar.spans(spans.length))}</span>
      </p>
    </div>
  );
}
