import { describe, expect, test } from 'vitest';
import { lungGuideline } from '@/guidelines/lung-2020';
import { lungCourse } from '@/guidelines/lung-2020/course';
import { advise } from '@/lib/core/advice';
import { proposeValue } from '@/lib/core/cues';
import { readExample } from '@/lib/core/example';
import { markAttempt, scoreOf } from '@/lib/core/practice';
import { checkSpans } from '@/lib/core/rules';
import { LOCALES } from '@/lib/i18n/locale';

const sectionIds = lungGuideline.data.manual!.sections.map(({ id }) => id);

function mark(answer: string, attempt: string) {
  const right = readExample(lungGuideline, answer);
  const own = readExample(lungGuideline, attempt);
  expect(own.text.value).toBe(right.text.value);
  return markAttempt(lungGuideline, right.text, right.spans, own.spans);
}

describe('each mistake gets its kind and its rule', () => {
  test.each([
    ['<A>𠮷肺</>', '𠮷肺', 'missed anatomy'],
    ['<D negative #certainty-negative>咳</>なし', '咳なし', 'missed certainty-negative'],
    ['<D positive #mistake-consider>癌</>と考えます', '癌と考えます', 'missed disease'],
    ['認めます', '<F>認め</>ます', 'extra basics'],
    ['<C>増大</>', '<F>増大</>', 'tag change'],
    ['<TIMEX3 CC #time-cc>入院時</>', '<CC executed>入院</>時', 'tag time-cc'],
    ['<D negative>咳</>なし', '<D positive>咳</>なし', 'value certainty-negative'],
    ['<D positive #mistake-consider>癌</>と考えます', '<D suspicious>癌</>と考えます', 'value mistake-consider'],
    ['<R other>手術</>を検討', '<R scheduled>手術</>を検討', 'value state-other'],
    ['<D #tnm>N2相当</>', '<D positive>N2相当</>', 'value tnm'],
    ['<TIMEX3 DATE>昨日</>から', '<TIMEX3 DATE>昨日から</>', 'edges time'],
    ['<D positive>咳</>がある', '<D positive>咳が</>ある', 'edges basics'],
    ['<D positive>肺気腫</>', '<A>肺</><D positive>気腫</>', 'split no-nesting'],
    ['<A>左肺</>', '<A>左</><A>肺</>', 'split anatomy'],
    ['<D positive #lists>咳</>と<D positive>痰</>', '<D positive>咳と痰</>', 'merged lists'],
    ['<T-key>CRP</> <T-val>1</>', '<T-val>CRP 1</>', 'merged test-item'],
    ['<TIMEX3 AGE>60歳</>で<T-val>禁煙</>', '<T-val>60歳で禁煙</>', 'priority priority'],
    ['<P>CLO</>', '<D positive>CLO</>', 'tag pending'],
  ])('%s as %s', (answer, attempt, expected) => {
    expect(mark(answer, attempt).mistakes.map(({ kind, section }) => `${kind} ${section}`)).toEqual([expected]);
  });

  test('a wrong value quotes the predicate that decides it', () => {
    const [mistake] = mark('<D suspicious>転移</>は否定できない', '<D negative>転移</>は否定できない').mistakes;
    expect(mistake?.message.en).toBe('The certainty of “転移” is suspicious. “否定できない” decides it.');
  });
});

describe('the score', () => {
  const answer = '<A>肺</>に<D positive>結節</>';
  test.each([
    [answer, 1],
    ['肺に結節', 0],
    ['<A>肺</>に<D negative>結節</>', 1 / 2],
    ['<A>肺</>に<P>結節</>', 2 / 3],
    ['<A>肺</><F>に</><D positive>結節</>', 4 / 5],
  ])('of %s is %d', (attempt, score) => expect(scoreOf([mark(answer, attempt)])).toBe(score));

  test('ignores an optional value that the answer leaves out', () => {
    expect(mark('<T-key>CRP</>', '<T-key executed>CRP</>').mistakes).toEqual([]);
  });

  test('pools spans, so that a short document weighs less', () => {
    expect(scoreOf([mark(answer, answer), mark('<A>肝</>', '<F>肝</>')])).toBe(2 / 3);
  });
});

describe.each(LOCALES)('the course in %s', (locale) => {
  test.each([...lungCourse.lessons, ...lungCourse.test])('$id keeps the rules and agrees with the cues', (exercise) => {
    const { text, spans } = readExample(lungGuideline, exercise.answer[locale]);
    expect([...checkSpans(lungGuideline, text, spans), ...advise(lungGuideline, text, spans)]).toEqual([]);
    for (const span of spans.filter((one) => lungGuideline.valueOf(one))) {
      expect(proposeValue(lungGuideline, text, span, spans)?.value, text.of(span)).toBe(lungGuideline.valueOf(span));
    }
    const named = [...exercise.read, ...spans.flatMap(({ section }) => section ?? [])];
    expect(sectionIds).toEqual(expect.arrayContaining(named));
    expect(scoreOf([markAttempt(lungGuideline, text, spans, spans)])).toBe(1);
    const { mistakes } = markAttempt(lungGuideline, text, spans, []);
    expect(mistakes.filter(({ section }) => section)).toHaveLength(spans.length);
  });

  test('its lessons teach every tag, and its test asks for all but Pending', () => {
    const tagsOf = (exercises: typeof lungCourse.test) =>
      new Set(
        exercises.flatMap(({ answer }) => readExample(lungGuideline, answer[locale]).spans.map(({ tag }) => tag)),
      );
    const all = lungGuideline.tags.map(({ name }) => name);
    expect(lungCourse.lessons.length).toBeGreaterThanOrEqual(12);
    expect(tagsOf(lungCourse.lessons)).toEqual(new Set(all));
    expect(tagsOf(lungCourse.test)).toEqual(new Set(all.filter((name) => name !== lungGuideline.pendingTag)));
  });
});
