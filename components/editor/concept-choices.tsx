import clsx from 'clsx';
import { useEffect, useMemo, useState, type KeyboardEvent } from 'react';
import { Kbd } from '@/components/ui/button';
import { Input } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { useProjectId } from '@/components/ui/project';
import { searchConcepts } from '@/lib/client/concepts';
import { sameConcept, toggleConcept } from '@/lib/client/editor/edits';
import type { Item } from '@/lib/client/editor/offers';
import type { Concept } from '@/lib/core/spans';
import { editorMessages } from '@/lib/i18n/editor';
import type { Candidate } from '@/lib/normalize/candidate';
import { conceptOf, queryOf } from '@/lib/normalize/query';
import { useAnswer, useCommand, useDesk, useSession } from './context';
import { KeyButton, LetterButton } from './parts';
import { isComposing } from './use-keys';

const { concept: words } = editorMessages;
const SEARCH_QUIET_MS = 120;
const FOUND_SHOWN = 8;

type Choice = Concept | Candidate;
const copyOf = (choice: Choice): Concept => ('score' in choice ? conceptOf(choice) : choice);

function Row({
  choice,
  keys,
  chosen,
  active,
  onPick,
}: {
  choice: Choice;
  keys?: string;
  chosen: boolean;
  active?: boolean;
  onPick: () => void;
}) {
  const t = useT();
  const candidate = 'score' in choice ? choice : undefined;
  return (
    <button
      type="button"
      aria-pressed={chosen}
      title={candidate && t(words.matched(candidate.phrase, candidate.bank))}
      onClick={onPick}
      className={clsx(
        'flex min-h-6.5 w-full items-center gap-2 rounded-md px-1.5 text-left text-[13px]',
        chosen ? 'bg-accent/10 font-medium text-accent' : 'hover:bg-sunken',
        active && 'outline outline-accent',
      )}
    >
      {keys && <Kbd>{keys}</Kbd>}
      <span className="min-w-0 flex-1 leading-tight">
        {chosen && '✓ '}
        {choice.term}
        {candidate?.ambiguous && (
          <span className="ml-1.5 text-[11px] font-normal text-warning">{t(words.ambiguous)}</span>
        )}
      </span>
      <span className="text-xs font-normal text-muted">{choice.icd10}</span>
      {candidate && (
        <span className="w-8 text-right text-xs font-normal text-muted tabular-nums">
          {Math.round(candidate.score * 100)}%
        </span>
      )}
    </button>
  );
}

function ConceptSearch({ chosen, onClose }: { chosen: readonly Concept[]; onClose: () => void }) {
  const t = useT();
  const projectId = useProjectId();
  const desk = useDesk();
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const ask = useMemo(() => (query ? () => searchConcepts(projectId, query) : undefined), [projectId, query]);
  const { answer, stale, error } = useAnswer(ask, SEARCH_QUIET_MS);
  const found = (query ? (answer ?? stale) : undefined)?.slice(0, FOUND_SHOWN) ?? [];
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
      {found.map((candidate, index) => (
        <Row
          key={index}
          choice={candidate}
          active={index === active}
          chosen={chosen.some((other) => sameConcept(other, candidate))}
          onPick={() => pick(candidate)}
        />
      ))}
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
  const ask = useMemo(() => (key ? () => candidates.get(key) : undefined), [candidates, key]);
  const { answer = key ? candidates.known(key) : undefined, error } = useAnswer(ask);
  useEffect(() => void (key && setTimeout(() => candidates.fetchAhead(session))), [candidates, session, key]);

  const chosen = item.concepts ?? [];
  const withChosen = (ranked: Choice[]) => [
    ...ranked,
    ...chosen.filter((concept) => !ranked.some((other) => sameConcept(other, concept))),
  ];
  const choices = withChosen(answer ?? []);
  useCommand('searchConcept', () => (key ? setSearching(true) : session.say(editorMessages.notice.noConcepts)));
  useCommand('concept', ({ digit }) => {
    const choice = choices[digit - 1];
    if (!key) session.say(editorMessages.notice.noConcepts);
    else if (digit === 0) toggleConcept(session);
    else if (choice && (answer || error)) toggleConcept(session, copyOf(choice));
  });
  if (!key) return null;
  return (
    <div role="group" aria-label={t(words.title)}>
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
          {choices.map((choice, index) => (
            <Row
              key={index}
              choice={choice}
              keys={index < 9 ? `⇧${index + 1}` : undefined}
              chosen={chosen.some((other) => sameConcept(other, choice))}
              onPick={() => toggleConcept(session, copyOf(choice))}
            />
          ))}
          {(error || answer?.length === 0) && (
            <p className="px-1.5 py-1 text-xs text-muted">{t(error ?? words.nothing)}</p>
          )}
        </div>
      )}
    </div>
  );
}
