import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Input } from '@/components/ui/field';
import { useT } from '@/components/ui/locale';
import { setCorrection, setQuestion } from '@/lib/client/editor/edits';
import { CORRECTION, type Span } from '@/lib/core/spans';
import { editorMessages } from '@/lib/i18n/editor';
import { useCommand, useDesk, useSession } from './context';
import { LetterButton } from './parts';
import { isComposing } from './use-keys';

const NOTES = {
  question: { read: (span: Span) => span.question, write: setQuestion, most: 2000 },
  correction: { read: (span: Span) => span.attributes[CORRECTION], write: setCorrection, most: 1000 },
};
type NoteName = keyof typeof NOTES;

/** What is typed is saved however the field is left, by Enter, a click elsewhere or closing the tab, except by Escape. */
function NoteField({ span, name, onClose }: { span: Span; name: NoteName; onClose: () => void }) {
  const t = useT();
  const desk = useDesk();
  const { read, write, most } = NOTES[name];
  const typed = useRef<string>(undefined);
  const save = () => {
    if (typed.current !== undefined) write(desk.connection.session, span.id, typed.current);
    typed.current = undefined;
  };
  const saveOnLeaving = useEffectEvent(save);
  useEffect(() => {
    const leave = () => saveOnLeaving();
    addEventListener('pagehide', leave);
    return () => {
      removeEventListener('pagehide', leave);
      leave();
    };
  }, []);
  return (
    <Input
      autoFocus
      autoComplete="off"
      spellCheck={false}
      maxLength={most}
      aria-label={t(editorMessages.hand[name])}
      placeholder={t(editorMessages.hand[`${name}Hint`])}
      defaultValue={read(span)}
      onChange={({ target }) => (typed.current = target.value)}
      onBlur={() => {
        save();
        if (document.hasFocus()) onClose();
      }}
      onKeyDown={(event) => {
        if (isComposing(event) || event.ctrlKey || event.metaKey || (event.key !== 'Enter' && event.key !== 'Escape'))
          return;
        if (event.key === 'Escape') typed.current = undefined;
        event.preventDefault();
        desk.focusText();
      }}
    />
  );
}

/** A span's question and its typo correction. Give it the span's id as its key. */
export function SpanNotes({ span }: { span: Span }) {
  const t = useT();
  const session = useSession();
  const [editing, setEditing] = useState<NoteName>();
  const { guideline, text } = session;
  const asks = span.tag === guideline.pendingTag || guideline.takesConcepts(span, text.of(span));
  const edit = (name: NoteName) => () => {
    if (session.readOnly) session.warn(editorMessages.notice.readOnly);
    else if (name === 'question' && !asks) session.say(editorMessages.notice.pendingFirst(guideline.pendingTag));
    else setEditing(name);
  };
  useCommand('question', edit('question'));
  useCommand('correction', edit('correction'));
  return (
    <>
      {span.guess && <p className="text-xs text-muted">{t(editorMessages.hand.guess(span.guess.join(', ')))}</p>}
      {(['question', 'correction'] as const).map((name) =>
        editing === name ? (
          <NoteField key={name} span={span} name={name} onClose={() => setEditing(undefined)} />
        ) : (
          NOTES[name].read(span) && (
            <p key={name} className="text-[13px] break-words">
              <span className="text-muted">{t(editorMessages.hand[name])}: </span>
              {NOTES[name].read(span)}
            </p>
          )
        ),
      )}
      {!session.readOnly && (
        <div className="-mx-2 -mb-1 flex flex-wrap">
          {asks && (
            <LetterButton name="question" variant="quiet">
              {t(editorMessages.hand.question)}
            </LetterButton>
          )}
          <LetterButton name="correction" variant="quiet">
            {t(editorMessages.hand.correction)}
          </LetterButton>
          <LetterButton name="remove" variant="quiet" className="ml-auto">
            {t(editorMessages.hand.remove)}
          </LetterButton>
        </div>
      )}
    </>
  );
}
