import type { SaveQueue } from '@/lib/client/save-queue';
import { isShokenError } from '@/lib/core/errors';
import { FoldedText } from '@/lib/core/fold';
import type { Guideline } from '@/lib/core/guideline';
import { checkSpans, type Violation } from '@/lib/core/rules';
import { newId, overlapping, type Span } from '@/lib/core/spans';
import { invertStep, type Step } from '@/lib/core/steps';
import type { Extent, Point, Text } from '@/lib/core/text';
import { editorMessages } from '@/lib/i18n/editor';
import type { Localized } from '@/lib/i18n/locale';
import { Offers, type Item, type Offer } from './offers';

/** What the last action did, and the key that follows from it. */
export interface Notice {
  message: Localized;
  tone: 'info' | 'warning';
  /** The span that was cut or refused, which one more key keeps whole, and the step that cut it. */
  whole?: { wanted: Span; cut?: Step };
  /** How many other occurrences went on offer. */
  occurrences?: number;
}

/** What one undo takes back. */
interface Edit {
  step?: Step;
  rejected: Offer[];
}

/** One open document: spans, selection, history and offers. It knows nothing of the view. */
export class EditorSession {
  readonly guideline: Guideline;
  readonly text: Text;
  readonly offers = new Offers();
  anchor: Point = 0;
  head: Point = 0;
  notice?: Notice;
  /** The words that the search box matches. */
  matches: readonly Extent[] = [];
  /** Set while a span just made waits for its value: the kind of offer to take next. */
  flow?: Offer['offer'];
  /** Counts changes of any kind. */
  version = 0;
  /** Counts requests to scroll the caret into view. */
  reveals = 0;
  /** Called when a suggestion is rejected, or a rejection undone. */
  onReject: (offer: Offer, rejected: boolean) => void = () => {};

  #handId?: string;
  #folded?: FoldedText;
  #done: Edit[] = [];
  #undone: Edit[] = [];
  #problems?: { spans: readonly Span[]; found: Violation<Span>[] };
  readonly #verdicts = new WeakMap<Span, Violation<Span>[]>();
  readonly #listeners = new Set<() => void>();
  #announcing = false;

  constructor(
    readonly queue: SaveQueue,
    readonly editableStatuses: readonly string[],
  ) {
    ({ guideline: this.guideline, text: this.text } = queue);
    queue.onChange = (foreign) => (foreign ? this.say(editorMessages.notice.foreign) : this.changed());
  }

  get spans(): readonly Span[] {
    return this.queue.spans;
  }

  get readOnly(): boolean {
    return !this.editableStatuses.includes(this.queue.status);
  }

  get folded(): FoldedText {
    return (this.#folded ??= new FoldedText(this.text.value));
  }

  get open(): ReturnType<Offers['open']> {
    return this.offers.open(this.spans);
  }

  /** The selected words, if any. */
  get selection(): Extent | undefined {
    if (this.anchor === this.head) return undefined;
    return { start: Math.min(this.anchor, this.head), end: Math.max(this.anchor, this.head) };
  }

  /** The span or offer that keys act on while nothing is selected. */
  get hand(): Item | undefined {
    const id = this.#handId;
    if (id === undefined) return undefined;
    // It is nearly always beside the caret, which spares a search of the whole document.
    return [this.itemAt(this.head - 1), this.itemAt(this.head)].find((item) => item?.id === id) ?? this.find(id);
  }

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** The broken rules, in order. Spans here never overlap, so each is judged alone, and once. */
  get problems(): Violation<Span>[] {
    if (this.#problems?.spans !== this.spans) {
      const found: Violation<Span>[] = [];
      for (const span of this.spans) {
        let verdict = this.#verdicts.get(span);
        if (!verdict) this.#verdicts.set(span, (verdict = checkSpans(this.guideline, this.text, [span])));
        if (verdict.length) found.push(...verdict);
      }
      this.#problems = { spans: this.spans, found };
    }
    return this.#problems.found;
  }

  find(id: string): Item | undefined {
    return this.spans.find((span) => span.id === id) ?? this.open.all.find((offer) => offer.id === id);
  }

  /** The span or offer that holds the character at `point`. */
  itemAt(point: Point): Item | undefined {
    const character = { start: point, end: point + 1 };
    return overlapping(this.spans, character)[0] ?? overlapping(this.open.all, character)[0];
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Tells the listeners, once for all the changes that one action makes. */
  changed(): void {
    this.version++;
    if (this.#announcing) return;
    this.#announcing = true;
    queueMicrotask(() => {
      this.#announcing = false;
      for (const listener of this.#listeners) listener();
    });
  }

  say(message: Localized, more: Partial<Notice> = {}): void {
    this.notice = { message, tone: 'info', ...more };
    this.changed();
  }

  warn(message: Localized, more: Partial<Notice> = {}): void {
    this.say(message, { ...more, tone: 'warning' });
  }

  /** Selects words, or places the caret, with nothing in hand. */
  select(anchor: Point, head: Point = anchor, { reveal = true } = {}): void {
    this.anchor = anchor;
    this.head = head;
    this.#handId = this.flow = undefined;
    if (reveal) this.reveals++;
    this.changed();
  }

  /** Takes a span or offer in hand. The caret goes to its end, ready for the words that follow. */
  take(item: Item, { caret = item.end, reveal = true } = {}): void {
    this.select(caret, caret, { reveal });
    this.#handId = item.id;
  }

  setMatches(matches: readonly Extent[]): void {
    this.matches = matches;
    this.changed();
  }

  /** Makes an edit that one undo takes back, or else says why not and returns false. */
  edit(step: Step | undefined, rejected: Offer[] = []): boolean {
    if (!this.#apply({ step, rejected }, true)) return false;
    this.#done.push({ step, rejected });
    this.#undone = [];
    return true;
  }

  /** Takes back `step` and forgets it, if it is the latest edit. */
  retract(step: Step): boolean {
    return this.#done.at(-1)?.step === step && this.#apply(this.#done.pop()!, false);
  }

  undo(): void {
    this.#travel(this.#done, this.#undone, false);
  }

  redo(): void {
    this.#travel(this.#undone, this.#done, true);
  }

  #travel(from: Edit[], to: Edit[], forward: boolean): void {
    const { notice } = editorMessages;
    const edit = from.pop();
    if (!edit) return this.say(forward ? notice.nothingToRedo : notice.nothingToUndo);
    if (!this.#apply(edit, forward)) return;
    to.push(edit);
    const { add = [], remove = [] } = edit.step ?? {};
    const place = (forward ? add : remove)[0] ?? add[0] ?? remove[0] ?? edit.rejected[0]!;
    const item = this.itemAt(place.start);
    if (item) this.take(item);
    else this.select(place.start, place.end);
    this.say(forward ? notice.redone : notice.undone);
  }

  #apply({ step, rejected }: Edit, forward: boolean): boolean {
    if (this.readOnly) {
      this.warn(editorMessages.notice.readOnly);
      return false;
    }
    try {
      // The server applies an id only once, so a step that is redone needs a new one.
      if (step) this.queue.push(forward ? { ...step, id: newId() } : invertStep(step));
    } catch (error) {
      if (!isShokenError(error)) throw error;
      this.warn(error.localized);
      return false;
    }
    for (const offer of rejected) {
      this.offers.setRejected(offer, forward);
      if (offer.offer === 'suggestion') this.onReject(offer, forward);
    }
    this.notice = undefined;
    this.changed();
    return true;
  }
}
