import clsx from 'clsx';
import { Badge } from '@/components/ui/badge';
import { useT } from '@/components/ui/locale';
import { isOffer } from '@/lib/client/editor/offers';
import { editorMessages } from '@/lib/i18n/editor';
import { ConceptChoices } from './concept-choices';
import { useDesk, useSession } from './context';
import { DictionaryNote } from './dictionary-note';
import { Chip, excerpt, KeyButton, LetterButton } from './parts';
import { SpanNotes } from './span-notes';
import { ValueChoices } from './value-choices';

const { hand: words } = editorMessages;

/**
 * What keys act on now: the selection, a span or an offer. Its heading is what a screen reader announces.
 * A `steady` card keeps its height, so that a list below it does not move under the pointer. */
export function HandCard({ steady }: { steady: boolean }) {
  const t = useT();
  const { practice } = useDesk().connection.opening;
  const session = useSession();
  const { hand, selection, text, guideline } = session;
  const extent = selection ?? hand;
  return (
    <div
      data-testid="hand"
      className={clsx(
        'flex shrink-0 flex-col gap-2 overflow-y-auto border-b p-3',
        steady ? 'h-72' : 'max-h-[62%] min-h-24',
      )}
    >
      <div aria-live="polite" aria-atomic className="flex items-start gap-2">
        {hand && <Chip mark={hand} />}
        {extent ? (
          <p className="min-w-0 flex-1 text-[15px] leading-5 font-medium break-words">{excerpt(text, extent)}</p>
        ) : (
          <p className="text-muted">{t(session.readOnly ? editorMessages.notice.readOnly : words.idle)}</p>
        )}
        {hand && <span className="sr-only">{guideline.valueOf(hand)}</span>}
        {selection && <Badge>{t(words.selected)}</Badge>}
        {hand && isOffer(hand) && <Badge tone="accent">{t(words[hand.offer])}</Badge>}
      </div>
      {!extent && session.open.suggestions.length > 0 && (
        <KeyButton command={{ name: 'accept' }} keys="Enter" className="self-start">
          {t(editorMessages.ask.review)}
        </KeyButton>
      )}
      {hand && isOffer(hand) && (
        <div className="grid grid-cols-2 gap-1">
          <KeyButton command={{ name: 'accept' }} keys="Enter">
            {t(words.accept)}
          </KeyButton>
          <LetterButton name="remove">{t(words.reject)}</LetterButton>
        </div>
      )}
      {hand && <ValueChoices item={hand} />}
      {hand && !isOffer(hand) && <SpanNotes key={hand.id} span={hand} />}
      {extent && <DictionaryNote extent={extent} />}
      {hand && !practice && <ConceptChoices key={`concepts ${hand.id}`} item={hand} />}
    </div>
  );
}
