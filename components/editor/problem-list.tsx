import clsx from 'clsx';
import { useEffect, useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { useT } from '@/components/ui/locale';
import { useProjectId } from '@/components/ui/project';
import { findTerms } from '@/lib/client/concepts';
import { Adviser, blockers, type Hint } from '@/lib/client/editor/hints';
import { cycle, goTo } from '@/lib/client/editor/navigation';
import type { EditorSession } from '@/lib/client/editor/session';
import { byPosition } from '@/lib/core/spans';
import { editorMessages } from '@/lib/i18n/editor';
import { useCommand, useDesk, useSession } from './context';
import { excerpt, LetterButton } from './parts';

const { problems: words } = editorMessages;
const SHOWN = 20;
const QUIET_MS = 200;
const SLICE_MS = 4;

/** Advice, worked out in short slices between the annotator's keys. */
function useAdvice(session: EditorSession): Hint[] {
  const projectId = useProjectId();
  const { practice } = useDesk().connection.opening;
  const [adviser] = useState(() => new Adviser(session));
  const [advice, setAdvice] = useState<Hint[]>([]);
  const [terms, setTerms] = useState<Parameters<Adviser['setTerms']>[0]>([]);
  useEffect(() => {
    if (practice) return;
    // Without the dictionaries there is less advice, and nothing worse.
    const timer = setTimeout(() => void findTerms(projectId, session.text.value).then(setTerms, () => {}), QUIET_MS);
    return () => clearTimeout(timer);
  }, [projectId, session, practice]);
  const { spans, open } = session;
  useEffect(() => {
    adviser.setTerms(terms);
    const work = () => {
      const until = performance.now() + SLICE_MS;
      const found = adviser.work(() => performance.now() < until);
      if (found) setAdvice(found);
      else timer = setTimeout(work);
    };
    let timer = setTimeout(work, QUIET_MS);
    return () => clearTimeout(timer);
  }, [adviser, terms, spans, open]);
  return advice;
}

export function ProblemList() {
  const t = useT();
  const session = useSession();
  const advice = useAdvice(session);
  const broken = blockers(session);
  useCommand('nextProblem', () => {
    if (!cycle(session, broken.length ? broken : advice.toSorted(byPosition)))
      session.say(editorMessages.notice.noProblem);
  });
  const total = broken.length + advice.length;
  const shown = [...broken.slice(0, SHOWN), ...advice.slice(0, SHOWN)].slice(0, SHOWN);
  return (
    <section aria-label={t(words.title)} className="shrink-0 border-t">
      <div className="flex h-10 items-center gap-2 pr-1 pl-3 text-xs">
        <h2 className={total ? 'font-semibold' : 'text-muted'}>{t(total ? words.title : words.none)}</h2>
        {broken.length > 0 && <Badge tone="danger">{t(words.blocking(broken.length))}</Badge>}
        {advice.length > 0 && <Badge>{t(words.advice(advice.length))}</Badge>}
        {total > 0 && (
          <LetterButton name="nextProblem" variant="quiet" className="ml-auto">
            {t(words.next)}
          </LetterButton>
        )}
      </div>
      <ul className="max-h-28 overflow-y-auto text-xs">
        {shown.map((hint, index) => (
          <li key={index}>
            <button
              type="button"
              className="block w-full px-3 py-1 text-left hover:bg-sunken"
              onClick={() => goTo(session, hint)}
            >
              <span className={clsx('mr-2 font-semibold', hint.blocks && 'text-danger')}>
                {excerpt(session.text, hint, 16)}
              </span>
              <span className="text-muted">{t(hint.message)}</span>
            </button>
          </li>
        ))}
        {total > SHOWN && <li className="px-3 py-1 text-muted">{t(words.more(total - SHOWN))}</li>}
      </ul>
    </section>
  );
}
