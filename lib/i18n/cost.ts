import type { Messages } from './locale';

export const costMessages = {
  hint: {
    ja: '作業は、最初に提出した月に計上します。作業時間に、操作のない時間は含みません。',
    en: 'Work counts in the month of its first submission. Active time leaves out idle time.',
  },
  month: { ja: '月', en: 'Month' },
  annotator: { ja: '作業者', en: 'Annotator' },
  documents: { ja: '文書数', en: 'Documents' },
  spans: { ja: 'タグ数', en: 'Spans' },
  hours: { ja: '作業時間（時間）', en: 'Active hours' },
  amount: { ja: '金額', en: 'Amount' },
  currency: { ja: '通貨', en: 'Currency' },
  timeZone: { ja: 'タイムゾーン', en: 'Time zone' },
  time: { ja: '日時', en: 'Time' },
  document: { ja: '文書 ID', en: 'Document id' },
  perDocument: { ja: '1 文書あたり', en: 'Per document' },
  perSpan: { ja: '1 タグあたり', en: 'Per span' },
  perHour: { ja: '1 時間あたり', en: 'Per hour' },
  total: { ja: '費用の合計', en: 'Total cost' },
  costPerDocument: { ja: '提出 1 件あたりの費用', en: 'Cost per submission' },
  minutesPerDocument: { ja: '提出 1 件あたりの時間（分）', en: 'Minutes per submission' },
  statement: { ja: '明細（CSV）', en: 'Statement (CSV)' },
  everyone: { ja: '全員', en: 'Everyone' },
  noRate: { ja: '単価が未設定', en: 'No rate' },
  none: { ja: '提出された作業はまだありません', en: 'No work has been submitted yet' },
  noneHint: {
    ja: '単価を設定しておくと、提出と同時に費用を計算します。',
    en: 'Set a rate now, and cost appears as work comes in.',
  },
  rates: { ja: '単価', en: 'Rates' },
  ratesHint: {
    ja: '3 つの単価は合算します。個人の単価は、全員の単価より優先します。それより前の月は変わりません。',
    en: "The three are added together. A person's own rate comes before everyone's. Earlier months do not change.",
  },
  from: { ja: '適用開始月', en: 'From month' },
  setRate: { ja: '単価を設定', en: 'Set rate' },
  accounting: { ja: '通貨と締め日', en: 'Currency and month end' },
  accountingHint: {
    ja: '通貨を変えても、単価は換算しません。',
    en: 'Changing the currency does not convert the rates.',
  },
} satisfies Messages;
