import { expect, test } from 'vitest';
import { bankName } from '@/lib/i18n/concepts';
import { fileMessages, withoutFlags } from '@/lib/i18n/formats';
import { fileSize, fixed, percent, plural, points } from '@/lib/i18n/numbers';
import { STARTER_BANK_NAME } from '@/lib/normalize/bank';

test('a figure that does not exist is a dash', () => {
  expect([fixed(undefined), fixed(1 / 0), points(null), percent(0 / 0)]).toEqual(['—', '—', '—', '—']);
  expect([fixed(1234.56, 1), points(0.5), fileSize(1), fileSize(2.5e6)]).toEqual(['1,234.6', '50.0', '1 kB', '2.5 MB']);
  expect([plural(1, 'span'), plural(1000, 'span')]).toEqual(['1 span', '1,000 spans']);
});

test('a share never reads as more than it is', () => {
  expect([0.7999, 0.29, 0.99999, 1].map(percent)).toEqual(['79.9%', '29%', '99.9%', '100%']);
});

test("only the starter bank's stored name is translated", () => {
  expect(bankName(STARTER_BANK_NAME)).toEqual({ ja: '同梱辞書（言語モデル作成）', en: STARTER_BANK_NAME });
  expect(bankName('constructor')).toEqual({ ja: 'constructor', en: 'constructor' });
});

test("screens leave a command's flags out of a message", () => {
  const { ja, en } = fileMessages.noTextColumn;
  expect(withoutFlags(en)).toBe('No header names the column with the text. Call it "text", or choose it.');
  expect(withoutFlags(ja)).toBe('本文の列が分かりません。見出しを「本文」にするか、列を指定してください。');
});
