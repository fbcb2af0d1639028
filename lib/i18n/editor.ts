import type { Localized, Messages } from './locale';
import { plural } from './numbers';

export const editorMessages = {
  title: { ja: 'タグ付け', en: 'Annotate' },
  text: { ja: '文書の本文', en: 'Document text' },
  palette: { ja: 'タグ', en: 'Tags' },
  side: { ja: 'タグの詳細とガイド', en: 'Span details and guidance' },

  notice: {
    selectFirst: { ja: '先に語句を選択してください。', en: 'Select some words first.' },
    tagFirst: { ja: '先にタグのキーを押してください。', en: 'Press a tag’s key first.' },
    takeFirst: {
      ja: '先にタグをクリックするか、Tab キーで選んでください。',
      en: 'Click a span first, or reach one with Tab.',
    },
    noAttribute: (tag: string) => ({ ja: `${tag} に属性はありません。`, en: `${tag} has no attribute.` }),
    noSuchValue: (tag: string, count: number) => ({
      ja: `${tag} の値は 1〜${count} です。`,
      en: `The values of ${tag} are 1 to ${count}.`,
    }),
    chooseValue: (tag: string, count: number) => ({
      ja: `この ${tag} には値が必要です。1〜${count} から選んでください。`,
      en: `This ${tag} needs a value. Press 1 to ${count}.`,
    }),
    replaced: (tag: string, others: string) => ({
      ja: `${others} を ${tag} に置き換えました。`,
      en: `${tag} replaced ${others}.`,
    }),
    cutOld: (tag: string, others: string) => ({
      ja: `${tag} が優先されるため、${others} を縮めました。`,
      en: `${tag} takes priority, so ${others} was cut back.`,
    }),
    cutNew: (tag: string, left: string) => ({
      ja: `優先されるタグと重なるため、${tag} は「${left}」だけになりました。`,
      en: `Another tag takes priority, so ${tag} keeps only “${left}”.`,
    }),
    nothingToKeep: {
      ja: 'このキーは、タグが縮められたときや付けられなかったときに使います。',
      en: 'This key works after a span was cut or refused.',
    },
    occurrences: (count: number) => ({
      ja: `同じ語句がほかに ${count} か所あります。`,
      en: `The same words stand in ${plural(count, 'other place')}.`,
    }),
    noOccurrence: { ja: '未確認の同じ語句はありません。', en: 'No other occurrence is waiting.' },
    noLonger: { ja: '辞書に、これを含む長い用語はありません。', en: 'The dictionaries hold no longer term here.' },
    noConcepts: { ja: 'このタグには病名を付けません。', en: 'This span takes no concept.' },
    pendingFirst: (tag: string) => ({
      ja: `質問するには、先にこのタグを保留（${tag}）にしてください。`,
      en: `To ask a question, make this span Pending (${tag}) first.`,
    }),
    allLinked: { ja: '病名が未設定のタグはありません。', en: 'No span is waiting for a concept.' },
    noProblem: { ja: '確認が必要な箇所はありません。', en: 'There is nothing to check.' },
    deleted: (count: number) => ({ ja: `タグを ${count} 件削除しました。`, en: `Deleted ${plural(count, 'span')}.` }),
    undone: { ja: '元に戻しました。', en: 'Undone.' },
    redone: { ja: 'やり直しました。', en: 'Redone.' },
    nothingToUndo: { ja: '元に戻す操作はありません。', en: 'There is nothing to undo.' },
    nothingToRedo: { ja: 'やり直す操作はありません。', en: 'There is nothing to redo.' },
    foreign: {
      ja: '別のタブまたは別の人による変更を反映しました。',
      en: 'Changes from another tab or another person have arrived.',
    },
    readOnly: { ja: 'この文書は閲覧のみです。', en: 'This document is read-only.' },
    blocked: (count: number) => ({
      ja: `値のないタグが ${count} 件あるため、まだ提出できません。`,
      en: `Not submitted: ${plural(count, 'span still needs', 'spans still need')} a value.`,
    }),
    unsaved: {
      ja: '未保存の編集があります。保存が終わってから、もう一度お試しください。',
      en: 'Some edits are not saved yet. Try again once they are.',
    },
    clashesFirst: {
      ja: '先に、保存できなかった編集をどうするか選んでください。',
      en: 'First decide on the edits that clashed.',
    },
    notSubmitted: (cause: Localized) => ({
      ja: `前の文書は提出できませんでした。この文書の次にもう一度開きます。${cause.ja}`,
      en: `The last document was not submitted, and will come again after this one. ${cause.en}`,
    }),
    submitted: { ja: '前の文書を提出しました。', en: 'The last document was submitted.' },
  },

  save: {
    saved: { ja: '保存済み', en: 'Saved' },
    saving: { ja: '保存中…', en: 'Saving…' },
    unsaved: (count: number) => ({ ja: `未保存 ${count} 件`, en: `${count} unsaved` }),
    offline: {
      ja: 'サーバーに接続できません。作業は続けられます。編集はこのブラウザーに残り、接続が戻ると保存されます。',
      en: 'The server cannot be reached. Keep working: edits stay in this browser and are saved when it is back.',
    },
    signedOut: {
      ja: 'ログインの有効期限が切れました。編集はこのブラウザーに残っており、ログインし直すと保存されます。',
      en: 'Your sign-in has expired. Edits stay in this browser and are saved once you sign in again.',
    },
    atRisk: {
      ja: 'このブラウザーには編集を残せません。保存が終わるまで、タブを閉じないでください。',
      en: 'This browser cannot store edits. Keep the tab open until they are saved.',
    },
    signIn: { ja: '新しいタブでログイン', en: 'Sign in in a new tab' },
    retry: { ja: '今すぐ再試行', en: 'Retry now' },
    clash: { ja: '保存できなかった編集', en: 'An edit was not saved' },
    deletion: { ja: '削除', en: 'delete' },
    insist: { ja: '自分の編集で上書き', en: 'Use mine' },
    giveWay: { ja: '今の内容を残す', en: 'Keep what is there' },
  },

  bar: {
    submit: { ja: '提出して次へ', en: 'Submit and next' },
    submitOnly: { ja: '提出', en: 'Submit' },
    back: { ja: '戻る', en: 'Back' },
    done: { ja: '完了', en: 'Done' },
    skip: { ja: 'スキップ', en: 'Skip' },
    flag: { ja: '個人情報を報告', en: 'Flag personal data' },
    reopen: { ja: '再開して編集', en: 'Reopen to edit' },
    next: { ja: '次の文書へ', en: 'Next document' },
    undo: { ja: '元に戻す', en: 'Undo' },
    redo: { ja: 'やり直す', en: 'Redo' },
    find: { ja: '文書内を検索', en: 'Find in document' },
    smaller: { ja: '文字を小さく', en: 'Smaller text' },
    larger: { ja: '文字を大きく', en: 'Larger text' },
    keys: { ja: 'キー一覧', en: 'All keys' },
    final: { ja: '最終版', en: 'Final' },
    gold: { ja: '正解', en: 'Gold' },
    spans: (count: number) => ({ ja: `タグ ${count} 件`, en: plural(count, 'span') }),
    suggesting: { ja: '提案を準備しています…', en: 'Preparing suggestions…' },
    suggestions: (count: number) => ({ ja: `未確認の提案 ${count}`, en: `${plural(count, 'suggestion')} left` }),
  },

  find: {
    count: (at: number, count: number) => ({ ja: `${at} / ${count} 件`, en: `${at} of ${count}` }),
    previous: { ja: '前の一致', en: 'Previous match' },
    next: { ja: '次の一致', en: 'Next match' },
  },

  hand: {
    idle: { ja: '語句を選択して、タグのキーを押します', en: 'Select words, then press a tag’s key' },
    selected: { ja: '選択中', en: 'Selected' },
    suggestion: { ja: '提案', en: 'Suggestion' },
    occurrence: { ja: '同じ語句', en: 'Same words' },
    accept: { ja: '採用', en: 'Accept' },
    reject: { ja: '却下', en: 'Reject' },
    remove: { ja: '削除', en: 'Delete' },
    keepWhole: { ja: '1 つの用語として付ける', en: 'Keep it whole' },
    visit: { ja: '順に確認', en: 'Go through them' },
    tnm: { ja: 'TNM（値なし）', en: 'TNM, no value' },
    noValue: { ja: '値なし', en: 'No value' },
    isTnm: { ja: 'TNM 分類なので、値は付けません。', en: 'A TNM stage takes no value.' },
    because: (cue: string, value: string) => ({
      ja: `「${cue}」から「${value}」と読めます。`,
      en: `“${cue}” reads as ${value}.`,
    }),
    usually: (value: string) => ({ ja: `「${value}」が候補です。`, en: `Probably ${value}.` }),
    guess: (tags: string) => ({ ja: `元のタグ: ${tags}`, en: `It was: ${tags}` }),
    question: { ja: '質問', en: 'Question' },
    questionHint: { ja: '迷った点（任意）', en: 'What is unclear? (optional)' },
    correction: { ja: '誤字の訂正', en: 'Typo correction' },
    correctionHint: { ja: '正しい表記', en: 'The right spelling' },
    inDictionary: { ja: '辞書にあります', en: 'In the dictionary' },
    notInDictionary: { ja: '辞書にはありません', en: 'Not in the dictionary' },
    longer: { ja: 'より長い用語', en: 'Part of' },
  },

  concept: {
    title: { ja: '標準病名', en: 'Concept' },
    find: { ja: '検索', en: 'Search' },
    noneFits: { ja: '該当なし', en: 'None fits' },
    search: { ja: '病名・コードで検索', en: 'Search terms or codes' },
    nothing: { ja: '候補がありません。', en: 'No candidates.' },
  },

  tabs: {
    feedback: { ja: 'フィードバック', en: 'Feedback' },
    guide: { ja: 'ガイド', en: 'Guide' },
    spans: { ja: 'タグ一覧', en: 'Spans' },
    xml: { ja: 'XML', en: 'XML' },
  },

  list: {
    search: { ja: '語句で絞り込み', en: 'Filter by words' },
    tag: { ja: 'タグで絞り込み', en: 'Filter by tag' },
    state: { ja: '状態で絞り込み', en: 'Filter by state' },
    allTags: { ja: '全タグ', en: 'All tags' },
    all: { ja: 'すべて', en: 'All' },
    lacking: { ja: '値なし', en: 'No value' },
    unlinked: { ja: '病名未設定', en: 'No concept' },
    asked: { ja: '質問あり', en: 'With question' },
    offers: { ja: '未確認の提案', en: 'Undecided' },
    empty: { ja: '該当するタグはありません。', en: 'No span matches.' },
  },

  problems: {
    title: { ja: '要確認', en: 'To check' },
    none: { ja: '問題はありません', en: 'No problems' },
    next: { ja: '次へ', en: 'Next' },
    blocking: (count: number) => ({ ja: `要修正 ${count}`, en: `${count} to fix` }),
    advice: (count: number) => ({ ja: `ヒント ${count}`, en: plural(count, 'hint') }),
    untagged: (tag: string) => ({
      ja: `辞書にある病名です。${tag} の付け忘れがないか確認してください。`,
      en: `The dictionary has this disease. Check whether it needs ${tag}.`,
    }),
    more: (count: number) => ({ ja: `ほか ${count} 件`, en: `and ${count} more` }),
  },

  ask: {
    undecided: (count: number) => ({
      ja: `未確認の提案が ${count} 件あります`,
      en: `${plural(count, 'suggestion is', 'suggestions are')} still undecided`,
    }),
    undecidedBody: {
      ja: '採用していない提案は、タグとして保存されません。',
      en: 'A suggestion that you have not accepted is not saved as a span.',
    },
    blank: { ja: 'タグが 1 つもありません', en: 'Nothing is tagged' },
    blankBody: {
      ja: 'タグを付ける語句がない文書として提出しますか？',
      en: 'Submit it as a document with nothing to tag?',
    },
    review: { ja: '提案を確認する', en: 'Review suggestions' },
    anyway: { ja: 'このまま提出', en: 'Submit anyway' },
    skipTitle: { ja: 'この文書をスキップ', en: 'Skip this document' },
    skipBody: {
      ja: '理由はリーダーに伝わります。この文書があなたに再び割り当てられることはありません。',
      en: 'The lead sees your reason, and the document does not come to you again.',
    },
    reason: { ja: '理由', en: 'Reason' },
    reasons: {
      hard: { ja: '内容が難しく判断できない', en: 'Too hard for me to judge' },
      broken: { ja: '文字化けや欠落がある', en: 'The text is garbled or cut off' },
      foreign: { ja: '対象外の文書', en: 'Outside the project’s scope' },
    },
    flagBody: {
      ja: 'リーダーが伏せ字にするか問題なしと判断するまで、この文書はリーダー以外には非表示になります。ここまでの作業は残ります。',
      en: 'The document is hidden from all but leads until a lead masks or clears it. Your work so far is kept.',
    },
    flagPlace: { ja: '報告する箇所', en: 'The words you flag' },
    flagNoPlace: {
      ja: '該当箇所を選択してから報告すると、リーダーがすぐに見つけられます。',
      en: 'Select the words before you flag, and the lead finds them at once.',
    },
    flagConfirm: { ja: '報告して非表示にする', en: 'Flag and hide' },
  },

  empty: {
    title: { ja: '作業できる文書はありません', en: 'No document is waiting for you' },
    body: {
      ja: '新しい文書が追加されると、ここに表示されます。提出した文書は「自分の作業」で見直せます。',
      en: 'New documents appear here when they are added. You can look over what you submitted in My work.',
    },
    again: { ja: 'もう一度確認', en: 'Check again' },
  },
} satisfies Messages;
