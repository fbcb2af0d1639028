import { EditorSelection, EditorState, Prec, StateEffect } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  layer,
  RectangleMarker,
  ViewPlugin,
  type DecorationSet,
  type ViewUpdate,
} from '@codemirror/view';
import { proposalFor, resize } from '@/lib/client/editor/edits';
import type { Command } from '@/lib/client/editor/keys';
import { moveCaret } from '@/lib/client/editor/navigation';
import type { EditorSession } from '@/lib/client/editor/session';
import { isJapanese, type Extent } from '@/lib/core/text';
import type { Locale } from '@/lib/i18n/locale';
import { hintMarks, Ruler, spanMarks } from './marks';

const redraw = StateEffect.define<null>();
const redrawn = (update: ViewUpdate) =>
  update.transactions.some(({ effects }) => effects.some((effect) => effect.is(redraw)));
const HANDLE_SIZE = 14;
/** Every document is set in one font. */
let sharedRuler: Ruler | undefined;

function decorated(build: (view: EditorView) => DecorationSet) {
  return ViewPlugin.define(
    (view) => ({
      marks: build(view),
      update(update: ViewUpdate) {
        if (update.viewportChanged || redrawn(update)) this.marks = build(update.view);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
}

/** One view serves every document of a visit, since making and removing one forces layouts. */
export const mountView = (parent: HTMLElement): EditorView => new EditorView({ parent });

/** Draws a session's text with CodeMirror, and tells the session what the pointer does. Keys are not handled here. */
export class TextView {
  readonly #view: EditorView;
  readonly #unsubscribe: () => void;
  readonly #listening = new AbortController();
  #reveals: number;
  #drawn: unknown[] = [];
  /** Where the caret's vertical motion aims, while it stays at `head`. */
  #goal?: { head: number; column?: number; side: number };

  constructor(
    host: EditorView,
    readonly session: EditorSession,
    options: { locale: Locale; label: string },
  ) {
    const { text } = session;
    const ruler = (sharedRuler ??= new Ruler(getComputedStyle(host.dom).fontFamily));
    const cue = () => session.hand && proposalFor(session, session.hand)?.cue;
    this.#reveals = session.reveals;
    this.#view = host;
    host.setState(
      EditorState.create({
        doc: text.value,
        selection: this.#selection(),
        extensions: [
          EditorState.lineSeparator.of('\n'),
          EditorState.readOnly.of(true),
          // A read-only view that is still editable would start an input method's composition.
          EditorView.editable.of(false),
          EditorView.lineWrapping,
          EditorView.contentAttributes.of({
            tabindex: '0',
            'aria-label': options.label,
            lang: isJapanese(text.value) ? 'ja' : 'en',
          }),
          EditorView.dragMovesSelection.of(() => false),
          EditorView.mouseSelectionStyle.of((view, event) => this.#mouseSelection(view, event)),
          drawSelection({ cursorBlinkRate: 0 }),
          // Higher precedence nests inside, so that a hint never splits a span's element in two.
          Prec.high(decorated((view) => hintMarks(view, session, cue()))),
          decorated((view) => spanMarks(view, session, ruler, options.locale)),
          layer({
            above: true,
            class: 'ed-handles',
            update: (update) => redrawn(update) || update.viewportChanged,
            markers: (view) => this.#handles(view),
          }),
          EditorView.updateListener.of((update) => this.#pointerSelected(update)),
          EditorView.domEventHandlers({ click: (event) => this.#clicked(event), dragstart: () => true }),
        ],
      }),
    );
    host.dispatch({ effects: EditorView.scrollIntoView(text.toUnit(session.head), { y: 'center' }) });
    host.scrollDOM.addEventListener('mousedown', (event) => this.#dragEdge(event), this.#listening);
    this.#unsubscribe = session.subscribe(() => this.#sync());
  }

  focus(): void {
    if (this.#view.root.activeElement !== this.#view.contentDOM) this.#view.focus();
  }

  /** Call after a change of font size. */
  measure(): void {
    this.#view.requestMeasure();
  }

  release(): void {
    this.#unsubscribe();
    this.#listening.abort();
  }

  /** The caret motions that depend on how the lines wrap. */
  jump({ by, direction, extend }: Extract<Command, { name: 'jump' }>): void {
    const { session } = this;
    const view = this.#view;
    const forward = direction > 0;
    const goal = this.#goal?.head === session.head ? this.#goal : undefined;
    const from = EditorSelection.cursor(session.text.toUnit(session.head), goal?.side, undefined, goal?.column);
    const to =
      by === 'document'
        ? EditorSelection.cursor(forward ? view.state.doc.length : 0)
        : by === 'lineEdge'
          ? view.moveToLineBoundary(from, forward)
          : view.moveVertically(
              from,
              forward,
              by === 'page' ? view.scrollDOM.clientHeight * 0.8 : view.defaultLineHeight * 0.6,
            );
    moveCaret(session, session.text.toPoint(to.head), extend);
    this.#goal = { head: session.head, column: to.goalColumn, side: to.assoc };
  }

  #selection(): EditorSelection {
    const { text, anchor, head } = this.session;
    const side = this.#goal?.head === head ? this.#goal.side : -1;
    const range =
      anchor === head
        ? EditorSelection.cursor(text.toUnit(head), side)
        : EditorSelection.range(text.toUnit(anchor), text.toUnit(head));
    return EditorSelection.create([range]);
  }

  #sync(): void {
    const { session } = this;
    const selection = this.#selection();
    const effects: StateEffect<unknown>[] = [];
    const drawn = [session.spans, session.open, session.hand, session.matches];
    if (drawn.some((part, index) => part !== this.#drawn[index])) effects.push(redraw.of(null));
    this.#drawn = drawn;
    // The margin keeps the predicate after a span in view with it.
    if (this.#reveals !== session.reveals)
      effects.push(EditorView.scrollIntoView(selection.main.head, { yMargin: 72 }));
    this.#reveals = session.reveals;
    const moved = !selection.eq(this.#view.state.selection);
    if (moved || effects.length) this.#view.dispatch({ selection: moved ? selection : undefined, effects });
  }

  /** A press always starts a new selection, even inside the old one, and a double click selects a Japanese word. */
  #mouseSelection(view: EditorView, start: MouseEvent) {
    if (start.button !== 0) return null;
    const { text } = this.session;
    const around = (event: MouseEvent): Extent => {
      const { pos, assoc } = view.posAndSideAtCoords({ x: event.clientX, y: event.clientY }, false);
      const point = text.toPoint(pos);
      if (start.detail > 1) return text.segmentAt(Math.max(0, assoc < 0 ? point - 1 : point), 'word');
      return text.snap({ start: point, end: point });
    };
    const first = start.shiftKey ? { start: this.session.anchor, end: this.session.anchor } : around(start);
    return {
      update: () => {},
      get(event: MouseEvent) {
        const last = around(event);
        const [anchor, head] = last.start < first.start ? [first.end, last.start] : [first.start, last.end];
        return EditorSelection.single(text.toUnit(anchor), text.toUnit(head));
      },
    };
  }

  #pointerSelected({ state, transactions }: ViewUpdate): void {
    if (!transactions.some((transaction) => transaction.isUserEvent('select'))) return;
    const { text } = this.session;
    const { anchor, head } = state.selection.main;
    this.session.select(text.toPoint(anchor), text.toPoint(head), { reveal: false });
  }

  #clicked({ target }: MouseEvent): void {
    const { session } = this;
    if (session.selection) return;
    const id = (target as Element).closest<HTMLElement>('[data-id]')?.dataset.id;
    const item = id === undefined ? undefined : session.find(id);
    if (item) session.take(item, { reveal: false });
    else session.select(session.head, session.head, { reveal: false });
  }

  /** A grip under each edge of what is in hand. They stand below the text, so a drag can start right beside a span. */
  #handles(view: EditorView): RectangleMarker[] {
    const { hand, text, readOnly } = this.session;
    if (!hand || readOnly) return [];
    return (['start', 'end'] as const).flatMap((edge) => {
      const caret = EditorSelection.cursor(text.toUnit(hand[edge]), edge === 'start' ? 1 : -1);
      return RectangleMarker.forRange(view, '', caret).map(
        ({ left, top, height }) =>
          new RectangleMarker(
            `ed-handle ed-handle-${edge}`,
            left - HANDLE_SIZE / 2,
            top + height,
            HANDLE_SIZE,
            HANDLE_SIZE,
          ),
      );
    });
  }

  #dragEdge(press: MouseEvent): void {
    const { session } = this;
    const { hand, text } = session;
    const grip = (press.target as Element).closest('.ed-handle');
    if (!grip || !hand || press.button !== 0) return;
    press.preventDefault();
    const fixed = grip.classList.contains('ed-handle-start') ? hand.end : hand.start;
    const drag = new AbortController();
    const move = ({ clientX: x, clientY: y }: MouseEvent) => {
      const point = text.toPoint(this.#view.posAtCoords({ x, y: y - HANDLE_SIZE }, false));
      session.select(fixed, point);
    };
    const drop = () => {
      drag.abort();
      resize(session, hand, session.selection ?? hand);
    };
    window.addEventListener('mousemove', move, drag);
    window.addEventListener('mouseup', drop, drag);
  }
}
