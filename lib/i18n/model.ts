import type { Messages } from './locale';

export const modelMessages = {
  title: { ja: 'モデル', en: 'Model' },
  hint: {
    ja: 'このプロジェクトの作業からタガーが学習し、タグを提案します。コーパスの品質と量が十分かどうかも、ここで確認できます。',
    en: "A tagger learns from this project's work and suggests spans. How well it learns also shows whether the corpus is consistent, and large enough.",
  },
  experiment: {
    title: { ja: 'コーパスの評価', en: 'Experiment' },
    hint: {
      ja: '文書の 80% で学習し、残りの 20% で評価します。同じグループ（患者・症例）が両方に入ることはありません。範囲とタグが完全に一致したものを正解とします。',
      en: 'Trains on 80% of the documents and tests on the other 20%, with no group (patient or case) on both sides. A span is right when its edges and tag both match.',
    },
    run: { ja: '評価を実行', en: 'Run the experiment' },
    none: { ja: 'まだ評価していません', en: 'No experiment yet' },
    noneHint: {
      ja: '2 グループ以上の文書を提出または取り込んでから、評価を実行してください。',
      en: 'Run it once documents from two groups or more are submitted or imported with tags.',
    },
    basis: (documents: number, groups: number, folds: number, turns: number) => ({
      ja: `${documents} 文書（${groups} グループ）を ${folds} 分割し、うち ${turns} つを順に評価に使いました。`,
      en: `${documents} documents in ${groups} groups, dealt into ${folds} parts, of which ${turns} served as the test set.`,
    }),
    precision: { ja: '適合率', en: 'Precision' },
    recall: { ja: '再現率', en: 'Recall' },
    f1: { ja: 'F1', en: 'F1' },
    spans: { ja: '件数', en: 'Spans' },
    overall: { ja: '全体', en: 'Overall' },
    attribute: { ja: '属性', en: 'Attribute' },
    accuracy: { ja: '正解率', en: 'Accuracy' },
    actions: { ja: 'タグ 1 件あたりの操作数（推定）', en: 'Actions for each span (estimated)' },
    byHand: (actions: string) => ({ ja: `提案なしでは ${actions}`, en: `${actions} by hand` }),
    curve: { ja: '学習曲線', en: 'Learning curve' },
    trainingDocuments: { ja: '学習に使った文書数', en: 'Training documents' },
    gain: (points: string) => ({
      ja: `学習する文書を半分から全部に増やしたときの F1 の変化は ${points} ポイントです。伸びが小さければ、文書を増やすより付け方の揺れを直すほうが効果的です。`,
      en: `From half the training documents to all of them, F1 moved by ${points} points. Once that is small, consistency gains more than further documents do.`,
    }),
  },
  settings: {
    title: { ja: 'タグの提案', en: 'Suggestions' },
    on: { ja: '作業者にタグを提案する', en: 'Show suggestions to annotators' },
    unaided: { ja: '提案を出さない文書の割合（%）', en: 'Documents kept free of suggestions (%)' },
    unaidedHint: {
      ja: '無作為に選んだ文書では提案を出さず、作業時間と一致率を比べます。',
      en: 'They are drawn at random, so that time and agreement can be compared.',
    },
  },
  aid: {
    title: { ja: '提案の効果', en: 'With and without suggestions' },
    hint: {
      ja: 'それぞれ直近 1,000 件の提出が対象です。同じ提案を見た作業者どうしは、同じ誤りでも一致する点に注意してください。',
      en: 'The latest 1,000 submissions of each kind. Annotators who saw the same suggestion may also agree on its mistake.',
    },
    with: { ja: '提案あり', en: 'With' },
    without: { ja: '提案なし', en: 'Without' },
    annotations: { ja: '提出数', en: 'Submissions' },
    perThousand: { ja: '1,000 字あたりの秒数', en: 'Seconds for 1,000 characters' },
    perSpan: { ja: 'タグ 1 件あたりの秒数', en: 'Seconds for each span' },
    agreement: { ja: '作業者間の一致（F1）', en: 'Agreement between annotators (F1)' },
    pairs: { ja: '比較した組数', en: 'Pairs compared' },
  },
  rounds: {
    title: { ja: '学習の履歴', en: 'Training' },
    hint: {
      ja: '提出に応じて自動で再学習します。学習に使っていない文書での F1 が下がらなければ、新しいモデルに切り替えます。',
      en: 'It retrains as work is submitted. A new model takes over unless its F1, on documents that neither has seen, is below the old one’s.',
    },
    none: {
      ja: 'まだ学習していません。それまでは、同梱の例文と病名辞書をもとに提案を出します。',
      en: 'Nothing is learned yet. Until then, suggestions come from the shipped examples and the banks.',
    },
    when: { ja: '日時', en: 'Time' },
    documents: { ja: '学習文書数', en: 'Learned from' },
    heldOut: { ja: '評価文書数', en: 'Judged on' },
    before: { ja: '旧モデルの F1', en: 'Old F1' },
    after: { ja: '新モデルの F1', en: 'New F1' },
    inUse: { ja: '使用中', en: 'In use' },
    replaced: { ja: '切り替え済み', en: 'Replaced' },
    refused: { ja: '不採用', en: 'Not adopted' },
  },
  imported: {
    title: { ja: '他のシステムの出力を提案にする', en: "Another system's output" },
    hint: {
      ja: 'ID と本文が一致し、まだ提出のない文書の提案になります。インポートに対応した形式ならどれでも使えます。',
      en: 'Its spans become the suggestions of documents with the same id and text that nobody has submitted yet. Any import format works.',
    },
    file: { ja: 'ファイル', en: 'File' },
    upload: { ja: '提案として取り込む', en: 'Import as suggestions' },
    done: (documents: number, spans: number) => ({
      ja: `${documents} 文書に ${spans} 件の提案を取り込みました。`,
      en: `Imported: ${spans} suggestions in ${documents} documents.`,
    }),
    unmatched: (count: number) => ({
      ja: `ID または本文が一致しない文書：${count} 件。`,
      en: `No document with that id and text: ${count}.`,
    }),
    withheld: (count: number) => ({
      ja: `提出済みなどのため除いた文書：${count} 件。`,
      en: `Left out because they have answers already: ${count}.`,
    }),
    repaired: (count: number) => ({
      ja: `修復と注意：${count} 件（インポート画面で確認できます）。`,
      en: `Repairs and warnings, which the Import page lists: ${count}.`,
    }),
    count: (documents: number) => ({
      ja: `取り込んだ提案のある文書：${documents} 件`,
      en: `Documents with imported suggestions: ${documents}`,
    }),
    remove: { ja: '取り込んだ提案を削除', en: 'Remove them' },
    confirmRemove: {
      ja: '取り込んだ提案をすべて削除しますか？ 採用済みのタグは残ります。',
      en: 'Remove all imported suggestions? Spans that annotators accepted stay.',
    },
  },
  remote: {
    title: { ja: '外部タガー（HTTP）', en: 'HTTP tagger' },
    hint: {
      ja: '指定したアドレスに文書の本文を送り、内蔵タガーの代わりに提案を受け取ります。設定できるのは管理者だけです。',
      en: "The documents' text is sent to this address, and its answers stand in for the built-in tagger's. Only an admin can set it.",
    },
    url: { ja: 'アドレス', en: 'Address' },
    token: { ja: 'Bearer トークン（任意）', en: 'Bearer token (optional)' },
    connect: { ja: '接続を確認して使う', en: 'Test and use' },
    inUse: (origin: string) => ({ ja: `使用中：${origin}`, en: `In use: ${origin}` }),
    none: { ja: '内蔵タガーを使用しています。', en: 'The built-in tagger is in use.' },
    fallback: { ja: '代わりに内蔵タガーの提案を出しました。', en: 'The built-in tagger stood in.' },
    disconnect: { ja: '内蔵タガーに戻す', en: 'Go back to the built-in tagger' },
  },
} satisfies Messages;
