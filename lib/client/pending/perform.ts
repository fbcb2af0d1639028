// The Pending screen's keys. They are the editor's wherever the two screens do the same thing.
import { placeContext, type Occurrence } from '@/lib/core/rulings';
import { CORRECTION } from '@/lib/core/spans';
import type { Query } from '@/lib/normalize/candidate';
import { conceptOf, LONGEST_QUERY } from '@/lib/normalize/query';
import { fetchCandidates } from '../concepts';
import type { Command, LetterCommand } from '../editor/keys';
import type { Desk } from './desk';
import { moveEdge, splitPart } from './parts';

/** The editor's letter that each of this screen's own actions borrows. */
export const LETTERS = {
  split: 'occurrence',
  spread: 'correction',
  reuse: 'longer',
  pass: 'nextUnlinked',
  nextTerm: 'nextProblem',
  note: 'question',
  concept: 'searchConcept',
} as const satisfies Record<string, LetterCommand>;

export function queryFor(occurrence: Occurrence): Query {
  const { text, before } = placeContext(occurrence);
  return { text: (occurrence.attributes[CORRECTION] || text).slice(0, LONGEST_QUERY), ...(before && { before }) };
}

async function chooseTag(desk: Desk, current: Occurrence, tag: string): Promise<void> {
  const pending = tag === desk.guideline.pendingTag;
  const split = (desk.currentTick?.parts.length ?? 0) > 1;
  if (split && desk.state.draft.tag) desk.editPart(current, desk.state.part, { tag, value: undefined });
  else await (pending ? desk.choose('keep') : desk.choose('tag', tag));
}

async function toggleConcept(desk: Desk, current: Occurrence, digit: number): Promise<void> {
  const { concepts = [], noneFits } = desk.state.draft;
  if (!digit) return desk.link({ concepts: undefined, noneFits: !noneFits });
  const candidate = (await fetchCandidates(desk.projectId, [queryFor(current)]))[0]?.[digit - 1];
  if (!candidate) return;
  const others = concepts.filter(({ term }) => term !== candidate.term);
  await desk.link({
    concepts: others.length < concepts.length ? others : [...concepts, conceptOf(candidate)],
    noneFits: undefined,
  });
}

/** Does what a key asks of the desk. Keys that only move the focus are the screen's. */
export async function perform(desk: Desk, command: Command, mayPass: boolean): Promise<void> {
  if (command.name === 'undo') return desk.undo();
  if (command.name === 'escape') return desk.clear();
  if (command.name === 'accept' || command.name === 'submit') return desk.rule();
  const { current, currentTerm, guideline, rows } = desk;
  const { cursor, part, draft } = desk.state;
  if (!current || !currentTerm) return;
  const parts = desk.currentTick?.parts ?? [];
  switch (command.name) {
    case 'jump':
      if (command.by === 'line') return desk.goTo(rows[cursor + command.direction]);
      return desk.goTo(
        command.by === 'page'
          ? rows[Math.max(0, Math.min(rows.length - 1, cursor + 10 * command.direction))]
          : rows.at(command.direction > 0 ? -1 : 0),
      );
    case LETTERS.nextTerm:
      return desk.goTo(rows.slice(cursor).find(({ term }) => term !== current.term));
    case 'step':
      // The editor extends a selection by a word on Shift+Space.
      if (command.extend && command.by === 'word') return desk.toggleTerm(current.term);
      return parts[part + command.direction] && desk.set({ part: part + command.direction });
    case 'nextWord':
      return desk.toggle([current]);
    case 'tag':
      return chooseTag(desk, current, command.tag);
    case 'remove':
      if (parts.length > 1) return desk.edit(current, () => ({ parts: parts.toSpliced(part, 1) }));
      return desk.choose('remove');
    case 'value': {
      const values = guideline.attributeOf(parts[part]?.tag ?? draft.tag ?? '')?.values;
      const value = command.digit ? values?.[command.digit - 1]?.name : values && null;
      return value === undefined ? undefined : desk.editPart(current, part, { value });
    }
    case 'concept':
      return toggleConcept(desk, current, command.digit);
    case 'edge':
      return desk.edit(current, (tick) => ({
        parts: moveEdge(current, tick.parts, part, command.edge, command.direction),
      }));
    case LETTERS.split:
      desk.edit(current, (tick) => ({ parts: splitPart(guideline, current, tick.parts, part) }));
      return desk.set({ part: Math.min(part + 1, desk.currentTick!.parts.length - 1) });
    case LETTERS.spread:
      return desk.spread();
    case 'keepWhole':
      return desk.edit(current, ({ replace }) => ({ replace: !replace }));
    case LETTERS.reuse:
      return currentTerm.rulings[0] && desk.reuse(current.term, currentTerm.rulings[0]);
    case LETTERS.pass:
      return mayPass ? desk.pass() : undefined;
  }
}
