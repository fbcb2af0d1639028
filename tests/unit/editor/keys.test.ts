import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lungGuideline } from '@/guidelines/lung-2020';
import { applyRuling, toggleConcept } from '@/lib/client/editor/edits';
import { Adviser } from '@/lib/client/editor/hints';
import { commandFor, keyOf } from '@/lib/client/editor/keys';
import { perform } from '@/lib/client/editor/perform';
import { EditorSession } from '@/lib/client/editor/session';
import { advise } from '@/lib/core/advice';
import { Guideline } from '@/lib/core/guideline';
import { blocksSaving, checkSpans } from '@/lib/core/rules';
import { inline, showInline } from '@/tests/support/inline';
import { FakeServer } from './fake-server';

function keyPress(key: string) {
  const name = key.split('+').at(-1)!;
  const code = /^[A-Z]$/.test(name) ? `Key${name}` : /^\d$/.test(name) ? `Digit${name}` : name;
  return {
    code,
    shiftKey: key.includes('Shift+'),
    ctrlKey: key.includes('Ctrl+'),
    altKey: key.includes('Alt+'),
    metaKey: false,
  };
}

/** `keys` are apart by spaces. `[words]` selects their first occurrence, with `_` for a space. */
function type(session: EditorSession, keys: string): void {
  for (const key of keys.split(' ')) {
    const found = key.startsWith('[') && session.folded.find(key.slice(1, -1).replaceAll('_', ' '))[0];
    if (found) session.select(found.start, found.end);
    else perform(session, commandFor(lungGuideline, keyPress(key))!);
  }
}

function open(source: string, suggested?: string) {
  const server = new FakeServer(source);
  const session = new EditorSession(server.tab(), ['draft']);
  if (suggested) session.offers.setSuggestions(inline(suggested).spans);
  return { server, session };
}

/** Checks the screen and the server after the keys, and that undo and redo lead back and forth. */
async function check(before: string, keys: string, after: string, suggested?: string) {
  const { server, session } = open(before, suggested);
  const shown = () => showInline(session.text, session.spans);
  type(session, keys);
  expect(shown()).toBe(after);
  let undone = 0;
  for (; session.canUndo; undone++) session.undo();
  expect(shown()).toBe(before);
  while (undone--) session.redo();
  await session.queue.flush();
  expect([shown(), showInline(server.text, server.spans), session.queue.clashes]).toEqual([after, after, []]);
}

test.each([
  ['a tag and a digit', '結節あり', '[結節] D 2', '<D suspicious>結節</>あり'],
  ['Enter takes the proposed value', '胸水は認めない。', '[胸水] D Enter', '<D negative>胸水</>は認めない。'],
  ['stray spaces go', 'a mass here', '[_mass_] D 1', 'a <D positive>mass</> here'],
  ['a key relabels', '<A>結節</>', 'Tab D 1', '<D positive>結節</>'],
  ['priority cuts', '<TIMEX3 AGE>59歳</>で禁煙', '[59歳で禁煙] R 1', '<TIMEX3 AGE>59歳</>で<R executed>禁煙</>'],
  [
    'one key keeps a term whole',
    'シャント<D positive>閉塞</>術',
    '[シャント閉塞術] R K 1',
    '<R executed>シャント閉塞術</>',
  ],
  ['a partial overlap is refused', '<A>右肺</>上葉', '[肺上葉] F', '<A>右肺</>上葉'],
  ['a TNM stage takes no certainty', 'cT2aN1M0', '[cT2aN1M0] D 1', '<D>cT2aN1M0</>'],
  ['0 is "TNM, no certainty"', '<D positive>N3相当</>', 'Tab 0', '<D>N3相当</>'],
  ['0 is refused elsewhere', '<D positive>結節</>', 'Tab 0', '<D positive>結節</>'],
  ['edges move by whole characters', '𠮷<A>田</>葛󠄀城', 'Tab Shift+Comma Period', '<A>𠮷田葛󠄀</>城'],
  ['edges pass over spaces', '<A>left</> lung', 'Tab Period', '<A>left l</>ung'],
  ['words are selected', 'The left lung.', 'Space Space Shift+Space A', 'The <A>left lung</>.'],
  ['Japanese words are selected', '肺炎を疑う', 'Space D 2', '<D suspicious>肺炎</>を疑う'],
  ['delete', '<A>右</><A>肺</>', 'Tab Tab Delete', '<A>右</>肺'],
  [
    'each occurrence gets its own value',
    '胸水あり。胸水なし。胸水。',
    '[胸水] D 1 O Enter X',
    '<D positive>胸水</>あり。<D negative>胸水</>なし。胸水。',
  ],
  ['no occurrence inside a word', 'CT effect', '[CT] E 1 O Enter', '<T-test executed>CT</> effect'],
])('%s', (_name, before, keys, after) => check(before, keys, after));

test.each([
  ['Enter accepts and moves on', 'Tab Enter Enter', '<A>右肺</>に<D positive>結節</>影'],
  ['a digit accepts with that value', 'Tab Enter 3', '<A>右肺</>に<D negative>結節</>影'],
  ['a tag key relabels', 'Tab F Enter', '<F>右肺</>に<D positive>結節</>影'],
  ['one key rejects', 'Tab X Enter', '右肺に<D positive>結節</>影'],
  ['drawing replaces', '[結節影] D 1 Enter Enter', '<A>右肺</>に<D positive>結節影</>'],
  ['moving an edge accepts', 'Tab Tab Period', '右肺に<D positive>結節影</>'],
])('suggestions: %s', (_name, keys, after) => check('右肺に結節影', keys, after, '<A>右肺</>に<D positive>結節</>影'));

test('a deleted suggestion stays away until the deletion is undone', () => {
  const { session } = open('右肺', '<A>右肺</>');
  const reported: boolean[] = [];
  session.onReject = (_offer, rejected) => reported.push(rejected);
  type(session, 'Tab Enter');
  expect(session.spans[0]!.origin).toBe('suggestion');
  type(session, 'X');
  expect(session.open.all).toEqual([]);
  type(session, 'Z Z');
  expect([session.open.all.length, reported]).toEqual([1, [true, false]]);
});

test('a span takes several concepts, or none', () => {
  const { session } = open('<D positive>下痢・食欲不振</>');
  type(session, 'J');
  for (const term of ['下痢', '便秘', '食欲不振', '便秘']) toggleConcept(session, { term });
  expect(session.spans[0]!.concepts).toEqual([{ term: '下痢' }, { term: '食欲不振' }]);
  toggleConcept(session);
  expect([session.spans[0]!.concepts, session.spans[0]!.noneFits]).toEqual([undefined, true]);
});

test('a ruling replaces a Pending tag, with its concept', () => {
  const { session } = open('<P>GGN</>あり');
  applyRuling(session, { start: 0, end: 3 }, { tag: 'D', concepts: [{ term: 'すりガラス影' }] });
  type(session, 'Enter');
  expect(session.spans).toMatchObject([
    { tag: 'D', attributes: { certainty: 'positive' }, concepts: [{ term: 'すりガラス影' }] },
  ]);
});

test('a guideline’s tag takes a command’s letter, which moves to Alt', () => {
  const tags = lungGuideline.tags.map((tag) => (tag.name === 'A' ? { ...tag, key: 'N' } : tag));
  const guideline = new Guideline({ ...lungGuideline.data, tags });
  expect(commandFor(guideline, keyPress('N'))).toEqual({ name: 'tag', tag: 'A' });
  expect(commandFor(guideline, keyPress(keyOf(guideline, 'nextProblem')))).toEqual({ name: 'nextProblem' });
});

test('any keys leave valid spans, the same on the server, with advice up to date', async () => {
  const keys =
    'D A T R S Q K X Z O 0 1 3 Shift+Z Enter Tab Shift+Tab Space Shift+Space Period Shift+Comma ArrowLeft Shift+ArrowRight';
  const padding = '。'.repeat(485);
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...keys.split(' ')), { minLength: 20, maxLength: 80 }),
      async (pressed) => {
        const { server, session } = open(
          `${padding}𠮷田 59歳で禁煙。<D positive>胸水</>や胸水 👨‍👩‍👧 ｶﾞﾝは認めない。cT1N0M0`,
        );
        const adviser = new Adviser(session);
        for (const key of pressed) {
          type(session, key);
          const expected = advise(lungGuideline, session.text, session.spans).map(({ span }) => span.start);
          expect(adviser.work(() => true)!.map(({ start }) => start)).toEqual(expected);
        }
        await session.queue.flush();
        expect(checkSpans(lungGuideline, session.text, session.spans).filter(blocksSaving)).toEqual([]);
        expect([server.spans, session.queue.clashes]).toEqual([session.spans, []]);
      },
    ),
    { numRuns: 60 },
  );
});
