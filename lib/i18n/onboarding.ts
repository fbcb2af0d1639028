import type { Localized, Messages } from './locale';
import { plural } from './numbers';

export const onboardingMessages = {
  title: { ja: '練習と認定テスト', en: 'Practice and test' },
  required: {
    ja: 'このプロジェクトで作業するには、練習を終えて認定テストに合格する必要があります。',
    en: 'To get work in this project, finish the practice course and pass the test.',
  },
  intro: {
    ja: '短い文書にタグを付けると、間違いとその理由をすぐに確認できます。',
    en: 'Tag a short document, and see at once what you missed and why.',
  },
  noCourse: {
    ja: 'このガイドラインに合う練習コースがありません。リーダーがコースファイルをアップロードすると利用できます。',
    en: 'No practice course fits this guideline. A lead can upload a course file.',
  },
  otherGuideline: (taught: string, used: string) => ({
    ja: `このコースは「${taught}」用です。プロジェクトのガイドラインは「${used}」です。`,
    en: `The course teaches "${taught}", but the project's guideline is "${used}".`,
  }),
  untaggedAnswer: (id: string) => ({
    ja: `「${id}」の正解にタグがありません。`,
    en: `The answer of "${id}" has no tags.`,
  }),
  brokenAnswer: (id: string, cause: Localized) => ({
    ja: `「${id}」の正解がルールに違反しています。${cause.ja}`,
    en: `The answer of "${id}" breaks a rule. ${cause.en}`,
  }),
  lessonsFirst: {
    ja: '認定テストは、すべてのレッスンを提出すると受けられます。',
    en: 'The test opens when you have submitted every lesson.',
  },
  testUnfinished: {
    ja: 'テストの文書をすべて提出してから採点してください。',
    en: "Submit all of the test's documents before grading.",
  },

  lessons: { ja: 'レッスン', en: 'Lessons' },
  test: { ja: '認定テスト', en: 'Qualification test' },
  switchTo: {
    ja: { ja: '日本語の文書で練習する', en: 'Use Japanese documents' },
    en: { ja: '英語の文書で練習する', en: 'Use English documents' },
  },
  status: {
    new: { ja: '未着手', en: 'Not started' },
    draft: { ja: '作業中', en: 'In progress' },
    submitted: { ja: '提出済み', en: 'Submitted' },
  },
  open: {
    new: { ja: 'タグ付けを始める', en: 'Start tagging' },
    draft: { ja: '続きから', en: 'Continue' },
    submitted: { ja: '最初からやり直す', en: 'Start over' },
  },
  next: (title: Localized) => ({ ja: `次へ：${title.ja}`, en: `Next: ${title.en}` }),
  readFirst: { ja: '次のルールを読んでから始めてください。', en: 'Read these rules before you start.' },
  perfect: { ja: '全問正解です。', en: 'All correct.' },
  tally: (right: number, expected: number, mistakes: number) => ({
    ja: `${expected} 個中 ${right} 個正解、間違い ${mistakes} 件`,
    en: `${right} of ${expected} right, ${plural(mistakes, 'mistake')}`,
  }),
  answer: { ja: '正解', en: 'Answer' },
  given: { ja: '解答', en: 'Tagged as' },
  testRules: (passMark: string) => ({
    ja: `合格点は ${passMark} です。範囲・タグ・属性がすべて合っていれば正解で、付け忘れも余分なタグも減点になります。ガイドラインは見てかまいません。`,
    en: `The pass mark is ${passMark}. A span counts when its extent, tag and value are all right; missing and extra spans both cost points. You may consult the guideline.`,
  }),
  grade: { ja: '採点する', en: 'Grade my test' },
  passed: { ja: '合格', en: 'Passed' },
  failed: { ja: '不合格', en: 'Not passed' },
  waived: { ja: '免除', en: 'Waived' },
  notYet: { ja: '未受験', en: 'Not sat' },
  sitting: (number: number, score: string) => ({ ja: `${number} 回目：${score}`, en: `Attempt ${number}: ${score}` }),
  reread: { ja: '見直すルール', en: 'Rules to read again' },
  startWork: { ja: '作業を始める', en: 'Start work' },

  results: { ja: '作業者の受講状況', en: "Annotators' results" },
  require: { ja: '合格するまで作業を割り当てない', en: 'Give no work until the test is passed' },
  passMark: { ja: '合格点（%）', en: 'Pass mark (%)' },
  lessonScore: { ja: 'レッスンの得点', en: 'Lesson score' },
  course: { ja: 'コース', en: 'Course' },
  file: { ja: '独自のコース（JSON）', en: 'Your own course (JSON)' },
  waive: { ja: '免除する', en: 'Waive' },
  unwaive: { ja: '免除を取り消す', en: 'End waiver' },
  reset: { ja: 'リセット', en: 'Reset' },
  confirmReset: (name: string) => ({
    ja: `${name} さんの練習、テスト結果、免除を消去します。実際の文書への作業は残ります。`,
    en: `This erases ${name}'s lessons, test results and waiver. Their work on real documents stays.`,
  }),
  noAnnotators: {
    ja: '作業者を招待すると、受講状況がここに表示されます。',
    en: 'Invite annotators, and their results will show here.',
  },
  builtInCourse: { ja: '標準のコースを使用しています。', en: 'The built-in course is in use.' },
  ownCourse: { ja: 'このプロジェクト独自のコースを使用しています。', en: "The project's own course is in use." },
  download: { ja: 'コースをダウンロード', en: 'Download the course' },
  upload: { ja: '差し替える', en: 'Replace the course' },
  confirmBuiltIn: {
    ja: '独自のコースを削除します。必要なら先にダウンロードしてください。',
    en: "This deletes the project's own course. Download it first if you need it.",
  },
  useBuiltIn: { ja: '標準のコースに戻す', en: 'Use the built-in course' },
} satisfies Messages;
