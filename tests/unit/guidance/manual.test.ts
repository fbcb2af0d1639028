import { describe, expect, test } from 'vitest';
import { lungGuideline } from '@/guidelines/lung-2020';
import { advise } from '@/lib/core/advice';
import { proposeValue } from '@/lib/core/cues';
import { readExample } from '@/lib/core/example';
import { manualSchema } from '@/lib/core/manual-schema';
import { checkSpans } from '@/lib/core/rules';
import { LOCALES } from '@/lib/i18n/locale';

const { sections } = lungGuideline.data.manual!;

describe.each(LOCALES)('examples in %s', (locale) => {
  test.each(sections)('$id', ({ examples, value }) => {
    expect(examples.length).toBeGreaterThan(0);
    for (const { right, wrong, breaks } of examples) {
      const { text, spans } = readExample(lungGuideline, right[locale]);
      expect(checkSpans(lungGuideline, text, spans)).toEqual([]);
      expect(advise(lungGuideline, text, spans)).toEqual([]);
      const valued = spans.filter((span) => lungGuideline.valueOf(span));
      const values = valued.map((span) => lungGuideline.valueOf(span));
      expect(valued.map((span) => proposeValue(lungGuideline, text, span, spans)?.value)).toEqual(values);
      if (value) expect(values).toContain(value);
      if (!wrong) continue;
      const mistake = readExample(lungGuideline, wrong[locale]);
      expect(mistake.text.value).toBe(text.value);
      expect(mistake.spans).not.toEqual(spans);
      const broken = checkSpans(lungGuideline, mistake.text, mistake.spans).map(({ rule }) => rule);
      expect(broken).toEqual(breaks ? [breaks] : []);
    }
  });
});

test.each(lungGuideline.tags)('$name and each of its required values have a section', ({ name, attribute }) => {
  const own = sections.filter(({ tags }) => tags.includes(name));
  expect(own.length).toBeGreaterThan(0);
  const values = attribute?.required ? lungGuideline.attributeOf(name)!.values.map((value) => value.name) : [];
  expect(own.flatMap(({ value }) => value ?? [])).toEqual(values);
});

test('a manual with a broken example or a repeated id is refused', () => {
  const problem = (manual: unknown) => manualSchema.safeParse(manual).error?.issues[0]?.message;
  for (const ja of ['<D>咳', '咳</>', '<D></>咳']) {
    const examples = [{ right: { ja, en: 'SpO2<90%' } }];
    expect(problem({ sections: [{ ...sections[0], examples }] })).toMatch(/empty, unclosed or never opened/);
  }
  expect(problem({ sections: [sections[0], sections[0]] })).toMatch(/same id/);
});
