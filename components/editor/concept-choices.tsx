import { useEffect, useState, type KeyboardEvent } from 'react';
import { CandidateList } from '@/components/concepts/candidate-list';
import { Kbd } from '@/components/ui/button';
import { Input } from '@/components/ui/field';
import { useAnswer } from '@/components/ui/use-answer';
import { useT } from '@/components/ui/locale';
import { useProjectId } from '@/components/ui/project';
import { searchConcepts } from '@/lib/client/concepts';
import { toggleConcept } from '@/lib/client/editor/edits';
import type { Item } from '@/lib/client/editor/offers';
import type { Concept } from '@/lib/core/spans';
import { editorMessages } from '@/lib/i18n/editor';
import type { Candidate } from '@/lib/normalize/candidate';
import { conceptOf, queryOf } from '@/lib/normalize/query';
import { useCommand, useDesk, useSession } from './context';
import { KeyButton, LetterButton } from './parts';
import { isComposing } from './use-keys';

const { concept: words } = editorMessages;
const SEARCH_QUIET_MS = 120;
const FOUND_SHOWN = 5;

const KEYS = ['⇧1', '⇧2', '⇧3', '⇧4', '⇧5'];

function ConceptSearch({ chosen, onClose }: { chosen: readonly Concept[]; onClose: () => void }) {
  const t = useT();
  const projectId = useProjectId();
  const desk = useDesk();
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const { answer, previous, error } = useAnswer(
    query,
    async () => (query ? searchConcepts(projectId, query) : undefined),
    SEARCH_QUIET_MS,
  );
  const found = (query ? (answer ?? previous) : undefined)?.slice(0, FOUND_SHOWN) ?? [];
  function pick(candidate?: Candidate) {
    if (candidate) toggleConcept(desk.connection.session, conceptOf(candidate));
    desk.focusText();
  }
  function keyDown(event: KeyboardEvent) {
    if (isComposing(event) || event.ctrlKey || event.metaKey) return;
    if (event.key === 'ArrowDown') setActive(Math.min(active + 1, found.length - 1));
    else if (event.key === 'ArrowUp') setActive(Math.max(active - 1, 0));
    else if (event.key === 'Escape') pick();
    else if (event.key !== 'Enter') return;
    else if (answer?.length) pick(found[active]);
    event.preventDefault();
  }
  return (
    <div data-keeps-focus onMouseDown={(event) => event.target instanceof HTMLInputElement || event.preventDefault()}>
      <Input
        autoFocus
        autoComplete="off"
        spellCheck={false}
        maxLength={100}
        className="mb-1 w-full"
        aria-label={t(words.search)}
        placeholder={t(words.search)}
        onChange={({ target }) => {
          setQuery(target.value.trim());
          setActive(0);
        }}
        onKeyDown={keyDown}
        onBlur={() => document.hasFocus() && onClose()}
      />
      <CandidateList
        candidates={found}
        chosen={chosen}
        keys={found.map((_, index) => (index === active ? '↵' : ''))}
        onPick={pick}
      />
      <p role="status" className="text-xs text-muted">
        {error ? (
          t(error)
        ) : answer?.length === 0 ? (
          t(words.nothing)
        ) : (
          <span className="sr-only">{found[active]?.term}</span>
        )}
      </p>
    </div>
  );
}

/** Ranked concepts for what is in hand. A confirmed concept that is not among them is listed after them. */
export function ConceptChoices({ item }: { item: Item }) {
  const t = useT();
  const { candidates } = useDesk().connection;
  const session = useSession();
  const { guideline, text, spans } = session;
  const [searching, setSearching] = useState(false);
  const key = JSON.stringify(queryOf(guideline, text, spans, item)) as string | undefined;
  const { error } = useAnswer(key ?? '', async () => key && candidates.get(key));
  const answer = key ? candidates.known(key) : undefined;
  useEffect(() => void (key && setTimeout(() => candidates.fetchAhead(session))), [candidates, session, key]);

  const chosen = item.concepts ?? [];
  const ranked = answer ?? [];
  const others = answer || error ? chosen.filter(({ term }) => !ranked.some((other) => other.term === term)) : [];
  const choices = [...ranked.map(conceptOf), ...others];
  useCommand('searchConcept', () => (key ? setSearching(true) : session.say(editorMessages.notice.noConcepts)));
  useCommand('concept', ({ digit }) => {
    const choice = choices[digit - 1];
    if (!key) session.say(editorMessages.notice.noConcepts);
    else if (digit === 0) toggleConcept(session);
    else if (choice) toggleConcept(session, choice);
  });
  if (!key) return null;
  return (
    <div role="group" aria-label={t(words.title)} className="text-[13px]">
      <div className="-mr-2 flex items-center">
        <h2 className="flex-1 text-xs text-muted">{t(words.title)}</h2>
        <LetterButton name="searchConcept" variant="quiet">
          {t(words.find)}
        </LetterButton>
        <KeyButton command={{ name: 'concept', digit: 0 }} keys="⇧0" variant={item.noneFits ? 'primary' : 'quiet'}>
          {t(words.noneFits)}
        </KeyButton>
      </div>
      {searching ? (
        <ConceptSearch chosen={chosen} onClose={() => setSearching(false)} />
      ) : (
        <div className="min-h-6.5">
          <CandidateList
            candidates={ranked}
            chosen={chosen}
            keys={KEYS}
            onPick={(candidate) => toggleConcept(session, conceptOf(candidate))}
          />
          {others.map((concept, index) => (
            <button
              key={concept.term}
              type="button"
              aria-pressed
              className="mt-0.5 flex w-full items-baseline gap-2 rounded-md border border-accent bg-accent/5 px-2 py-1 text-left"
              onClick={() => toggleConcept(session, concept)}
            >
              <Kbd>⇧{ranked.length + index + 1}</Kbd>
              <span className="font-medium">✓ {concept.term}</span>
              <span className="text-xs text-muted">{concept.icd10}</span>
            </button>
          ))}
          {(error || answer?.length === 0) && (
            <p className="px-1.5 py-1 text-xs text-muted">{t(error ?? words.nothing)}</p>
          )}
        </div>
      )}
    </div>
  );
}
