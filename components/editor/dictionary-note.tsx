import { useAnswer } from '@/components/ui/use-answer';
import { useT } from '@/components/ui/locale';
import { useProjectId } from '@/components/ui/project';
import { lookUp } from '@/lib/client/concepts';
import { resize } from '@/lib/client/editor/edits';
import type { Extent, Text } from '@/lib/core/text';
import { editorMessages } from '@/lib/i18n/editor';
import { explain, useCommand, useSession } from './context';
import { excerpt, LetterButton } from './parts';

/** No dictionary phrase is longer. */
const REACH = 60;
const QUIET_MS = 150;

async function consult(projectId: number, text: Text, { start, end }: Extent) {
  const from = Math.max(0, start - REACH);
  const { exact, around } = await lookUp(projectId, text.slice(from, end + REACH), {
    start: start - from,
    end: end - from,
  });
  return { exact, longer: around && { start: around.start + from, end: around.end + from } };
}

/** Whether the dictionaries know the words in hand or selected, and the longer term that they are part of. */
export function DictionaryNote({ extent }: { extent: Extent }) {
  const t = useT();
  const projectId = useProjectId();
  const session = useSession();
  const { text, selection } = session;
  const { start, end } = text.trim(extent);
  const ask = async () => (start < end && end - start <= REACH ? consult(projectId, text, { start, end }) : undefined);
  const { answer } = useAnswer(`${start} ${end}`, ask, QUIET_MS);

  async function widen() {
    const { hand, anchor, head } = session;
    const { longer } = answer ?? (await ask()) ?? {};
    if (session.hand !== hand || session.anchor !== anchor || session.head !== head) return;
    if (!longer) session.say(editorMessages.notice.noLonger);
    else if (hand) resize(session, hand, longer);
    else session.select(longer.start, longer.end);
  }
  useCommand('longer', () => void widen().catch((error: unknown) => session.warn(explain(error))));

  if (!answer) return null;
  const { exact, longer } = answer;
  return (
    <>
      {selection && (
        <p className="text-xs text-muted">
          {t(exact ? editorMessages.hand.inDictionary : editorMessages.hand.notInDictionary)}
          {exact && (
            <span className="ml-2 text-ink">
              {exact.term ?? exact.phrase} {exact.icd10}
            </span>
          )}
        </p>
      )}
      {longer && (
        <LetterButton name="longer" className="max-w-full self-start">
          <span className="font-normal text-muted">{t(editorMessages.hand.longer)}</span>
          <span className="truncate">{excerpt(text, longer)}</span>
        </LetterButton>
      )}
    </>
  );
}
