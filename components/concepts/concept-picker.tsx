'use client';

import { useEffect, useRef, useState, type KeyboardEvent } from 'react';
import { Button, Kbd } from '@/components/ui/button';
import { Failure } from '@/components/ui/failure';
import { Input } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { fetchCandidates, searchConcepts } from '@/lib/client/concepts';
import type { Mark } from '@/lib/core/spans';
import { pickerMessages as messages } from '@/lib/i18n/concepts';
import type { Candidate, Query } from '@/lib/normalize/candidate';
import { conceptOf, LONGEST_QUERY } from '@/lib/normalize/query';
import { CandidateList } from './candidate-list';
import { useAnswer } from '@/components/ui/use-answer';

export type ConceptChoice = Pick<Mark, 'concepts' | 'noneFits'>;

interface Props {
  projectId: number;
  query: Query;
  value: ConceptChoice;
  /** Both fields are always set, so the choice can be spread over a span. */
  onChange: (value: ConceptChoice) => void;
  /** Offers "ask an expert". */
  onAsk?: () => void;
  /** Enter. */
  onConfirm?: () => void;
  /** Escape. */
  onClose?: () => void;
  autoFocus?: boolean;
}

const DIGITS = [...'123456789'];
const TYPING_PAUSE = 120;

/** Chooses a span's concepts. While it has the focus, 1 to 9 toggle a candidate, 0 is "none fits", / searches and ? asks. */
export function ConceptPicker({ projectId, query, value, onChange, onAsk, onConfirm, onClose, autoFocus }: Props) {
  const t = useT();
  const root = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState({ about: query.text, text: '' });
  const search = typed.about === query.text ? typed.text : '';
  const setSearch = (text: string) => setTyped({ about: query.text, text });
  const ranked = useAnswer(
    JSON.stringify([projectId, query]),
    async () => (await fetchCandidates(projectId, [query]))[0]!,
  );
  const found = useAnswer(search, async () => (search.trim() ? searchConcepts(projectId, search) : []), TYPING_PAUSE);
  const shown = search.trim() ? found : ranked;
  const chosen = value.concepts ?? [];
  const focus = () => root.current?.focus({ preventScroll: true });
  useEffect(() => {
    if (autoFocus) focus();
  }, [autoFocus]);

  function change(concepts: typeof chosen, noneFits = false): void {
    onChange({ concepts: concepts.length > 0 ? concepts : undefined, noneFits: noneFits || undefined });
    focus();
  }
  const without = (term: string) => chosen.filter((concept) => concept.term !== term);
  function toggle(candidate: Candidate | undefined): void {
    if (!candidate) return;
    const others = without(candidate.term);
    change(others.length < chosen.length ? others : [...chosen, conceptOf(candidate)]);
  }
  const toggleNone = () => change([], !value.noneFits);
  function endSearch(): void {
    setSearch('');
    focus();
  }

  function actionOf({ code, key, shiftKey, target }: KeyboardEvent): (() => void) | undefined {
    if (key === 'Escape') return search || target === input.current ? endSearch : onClose;
    if (target === input.current) return key === 'Enter' || key === 'ArrowDown' ? focus : undefined;
    if (key === 'Enter') return target === root.current ? onConfirm : undefined;
    if (code === 'Slash' || key === '/' || key === '?')
      return shiftKey && key !== '/' ? onAsk : () => input.current?.select();
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    if (!digit) return undefined;
    return digit === '0' ? toggleNone : () => toggle(shown.answer?.[Number(digit) - 1]);
  }
  function onKeyDown(event: KeyboardEvent): void {
    // Safari reports the key that ends a composition after it has ended, under the key code 229.
    const composing = event.target === input.current && (event.nativeEvent.isComposing || event.keyCode === 229);
    const action = composing || event.ctrlKey || event.metaKey || event.altKey ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) action();
  }

  const elsewhere = chosen.filter(({ term }) => !shown.answer?.some((candidate) => candidate.term === term));
  return (
    <div
      ref={root}
      role="group"
      aria-label={t(messages.title)}
      tabIndex={-1}
      onKeyDown={onKeyDown}
      className="flex min-w-0 flex-col gap-2 outline-none"
    >
      <div className="relative">
        <Input
          ref={input}
          aria-label={t(messages.search)}
          placeholder={t(messages.search)}
          value={search}
          maxLength={LONGEST_QUERY}
          spellCheck={false}
          autoComplete="off"
          onChange={(event) => setSearch(event.target.value)}
          className="w-full pr-8"
        />
        <span aria-hidden className="pointer-events-none absolute top-1 right-2 text-muted">
          <Kbd>/</Kbd>
        </span>
      </div>
      {elsewhere.length > 0 && (
        <div className="flex flex-wrap gap-1.5">
          {elsewhere.map(({ term, icd10 }) => (
            <Button
              key={term}
              small
              aria-label={t(messages.unlink(term))}
              className="max-w-full border-accent"
              onClick={() => change(without(term))}
            >
              <span className="truncate">✓ {term}</span>
              <span className="text-muted">{icd10} ×</span>
            </Button>
          ))}
        </div>
      )}
      <Failure {...shown} />
      {!shown.error && !shown.answer?.length && (
        <p role="status" className="px-2 py-1 text-muted">
          {t(shown.answer ? messages.nothing : messages.loading)}
        </p>
      )}
      <CandidateList candidates={shown.answer ?? []} chosen={chosen} onPick={toggle} keys={DIGITS} />
      <div className="flex flex-wrap gap-2">
        <Button
          small
          aria-pressed={!!value.noneFits}
          variant={value.noneFits ? 'primary' : 'secondary'}
          onClick={toggleNone}
        >
          {t(messages.noneFits)} <Kbd>0</Kbd>
        </Button>
        {onAsk && (
          <Button small onClick={onAsk}>
            {t(messages.ask)} <Kbd>?</Kbd>
          </Button>
        )}
      </div>
    </div>
  );
}
