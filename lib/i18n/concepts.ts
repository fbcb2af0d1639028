import { nameIn, type Localized, type Messages } from './locale';
import { fixed, plural } from './numbers';

const spans = (count: number) => plural(count, 'span');
const cases = (count: number) => `${fixed(count)} 件`;

const STARTER = { ja: '同梱辞書（言語モデル作成）', en: 'Starter (model-written)' };

/** Stored concepts and exports name the starter bank in English, so only what is shown is translated. */
export const bankName = (stored: string): Localized => nameIn({ [STARTER.en]: STARTER }, stored);

export const pickerMessages = {
  title: { ja: '病名の候補', en: 'Concept candidates' },
  search: { ja: '病名・表現・ICD-10 コードで検索', en: 'Search by name, phrase or code' },
  loading: { ja: '候補を探しています…', en: 'Finding candidates…' },
  nothing: { ja: '候補がありません。別の言葉で検索してください。', en: 'No candidates. Search with other words.' },
  noneFits: { ja: '該当なし', en: 'None fits' },
  ask: { ja: '専門家に確認', en: 'Ask an expert' },
  confirmed: { ja: '確定の実績あり', en: 'Confirmed before' },
  ambiguous: { ja: 'あいまい', en: 'Ambiguous' },
  ambiguousHint: {
    ja: 'この表現は複数の病名に当てはまります。前後の文を読んで選んでください。',
    en: 'These words fit more than one term. Read the sentence before choosing.',
  },
  score: { ja: 'スコア', en: 'Score' },
  forPart: (part: string) => ({ ja: `「${part}」の候補`, en: `For “${part}”` }),
  matched: (phrase: string) => ({ ja: `「${phrase}」に一致`, en: `Matches “${phrase}”` }),
  unlink: (term: string) => ({ ja: `${term} を外す`, en: `Remove ${term}` }),
} satisfies Messages;

export const conceptMessages = {
  title: { ja: '病名の確定', en: 'Concepts' },
  hint: {
    ja: '病名が未確定の表現を、件数の多い順に並べています。一度の判断でまとめて確定でき、次回からはその病名が第一候補になります。',
    en: 'Spans without a concept, most frequent first. One decision links them all, and is the first suggestion from then on.',
  },
  exportBank: { ja: '確定結果を辞書として出力', en: 'Export decisions as a bank' },
  groups: { ja: '未確定の表現', en: 'Unlinked words' },
  filter: { ja: '絞り込み（Enter）', en: 'Filter (Enter)' },
  noMatch: { ja: '該当する表現はありません。', en: 'No unlinked words match.' },
  moreGroups: { ja: '確定が進むと、続きが表示されます。', en: 'More appear as these are decided.' },
  empty: { ja: '未確定の病名はありません', en: 'No span is waiting for a concept' },
  emptyHint: {
    ja: '提出またはインポートされた文書に病名が未確定のタグがあると、ここに表示されます。',
    en: 'Spans without a concept appear here once their documents are submitted or imported.',
  },
  noSite: { ja: '部位の記載なし', en: 'No site' },
  site: (site: string) => ({ ja: `部位：${site}`, en: `Site: ${site}` }),
  only: { ja: 'この部位のみ', en: 'Only these' },
  rest: (count: number) => ({
    ja: `表示されていない残り ${cases(count)}も含める`,
    en: `Also the ${spans(count)} not shown`,
  }),
  link: (count: number) => ({ ja: `${cases(count)}を確定`, en: `Link ${spans(count)}` }),
  skip: { ja: '次の表現へ', en: 'Skip' },
  linked: (count: number, text: string, terms: string[]) => ({
    ja: `「${text}」${cases(count)}を「${terms.join('、') || '該当なし'}」で確定しました。`,
    en: `“${text}”: ${spans(count)} ${terms.length ? `linked to ${terms.join(', ')}` : 'marked as none fits'}.`,
  }),
  undone: (count: number) => ({ ja: `${cases(count)}を元に戻しました。`, en: `Undone for ${spans(count)}.` }),
  leftAlone: (count: number) => ({
    ja: `${cases(count)}は先に変更されていたため、そのままにしました。`,
    en: `Left alone, having changed meanwhile: ${spans(count)}.`,
  }),
  changed: { ja: 'このタグは、表示した後に変更されました。', en: 'The span has changed since it was shown.' },
} satisfies Messages;
