import type { Messages } from './locale';
import { fixed } from './numbers';

const hex = (code: number) => `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;

/** These messages name a command's flags in brackets. A screen has controls for the same choices. */
export const withoutFlags = (message: string): string => message.replace(/ ?[（(]--[^）)]*[）)]/g, '');

/** Why a file is refused. The file's name and line go before each. */
export const fileMessages = {
  noSuchFile: { en: 'There is no such file or folder.', ja: 'ファイルまたはフォルダーが見つかりません。' },
  noDocuments: (names: string) => ({
    en: `${names}: No documents were found.`,
    ja: `${names}: 文書が見つかりませんでした。`,
  }),
  foreign: (extension: string) => ({
    en: `.${extension} files cannot be read. Save it as text, CSV, xlsx or zip.`,
    ja: `.${extension} ファイルは読み込めません。テキスト、CSV、xlsx、zip のいずれかで保存し直してください。`,
  }),
  tokenLabels: {
    en: 'Token labels for training cannot be read back. Export the corpus as xml or jsonl.',
    ja: '学習用のトークン形式は読み込めません。xml または jsonl でエクスポートしてください。',
  },
  cutShort: {
    en: 'The file ends too early. It may have been cut short, or a closing tag or bracket is missing.',
    ja: 'ファイルが途中で終わっています。末尾が欠けているか、終了タグや閉じ括弧が足りません。',
  },

  unknownEncoding: (name: string) => ({
    en: `"${name}" is not a known encoding. Use one such as utf-8, shift_jis, euc-jp, utf-16le or windows-1252.`,
    ja: `「${name}」という文字コードはありません。utf-8、shift_jis、euc-jp、utf-16le、windows-1252 などを指定してください。`,
  }),
  notText: {
    en: 'This is not text in an encoding that could be recognized. Name its encoding (--encoding), or save it as UTF-8.',
    ja: '文字コードを判別できません。文字コードを指定する（--encoding）か、UTF-8 で保存し直してください。',
  },
  badBytes: (encoding: string) => ({
    en: `Some bytes are not valid ${encoding}. Name the right encoding (--encoding), or save the file as UTF-8.`,
    ja: `${encoding} として読めない箇所があります。正しい文字コードを指定する（--encoding）か、UTF-8 で保存し直してください。`,
  }),

  fileTooLarge: (mebibytes: number) => ({
    en: `The file is over the limit of ${fixed(mebibytes)} MiB. Split it.`,
    ja: `ファイルが上限の ${fixed(mebibytes)} MiB を超えています。分割してください。`,
  }),
  documentTooLong: (most: number) => ({
    en: `A document is over the limit of ${fixed(most)} characters. Split it.`,
    ja: `文書が上限の ${fixed(most)} 文字を超えています。分割してください。`,
  }),
  fieldTooLong: (field: string, most: number) => ({
    en: `The ${field} is over the limit of ${fixed(most)} characters.`,
    ja: `${field} が上限の ${fixed(most)} 文字を超えています。`,
  }),
  tooManyEntries: (most: number) => ({
    en: `The archive is over the limit of ${fixed(most)} entries. Split it.`,
    ja: `zip 内のファイル数が上限の ${fixed(most)} 件を超えています。分割してください。`,
  }),
  unpacksTooLarge: (mebibytes: number) => ({
    en: `The archive unpacks to more than the limit of ${fixed(mebibytes)} MiB. Split it.`,
    ja: `展開後のサイズが上限の ${fixed(mebibytes)} MiB を超えています。分割してください。`,
  }),
  tooDeep: (most: number) => ({
    en: `Elements are nested deeper than the limit of ${most} levels.`,
    ja: `要素の入れ子が上限の ${most} 階層を超えています。`,
  }),
  tooManyTags: (most: number) => ({
    en: `A document is over the limit of ${fixed(most)} tags. Split it.`,
    ja: `文書のタグが上限の ${fixed(most)} 個を超えています。分割してください。`,
  }),
  workbookTooLarge: (most: number, unit: 'mebibytes' | 'cells' | 'texts' | 'characters') => {
    const { en, ja } = {
      mebibytes: { en: 'MiB unpacked', ja: 'MiB（展開後）' },
      cells: { en: 'cells', ja: 'セル' },
      texts: { en: 'different texts', ja: '種類の文字列' },
      characters: { en: 'characters', ja: '文字' },
    }[unit];
    return {
      en: `The workbook is over the limit of ${fixed(most)} ${en}. Save the sheet as CSV.`,
      ja: `ブックが上限の ${fixed(most)} ${ja}を超えています。シートを CSV で保存してください。`,
    };
  },

  badArchive: {
    en: 'The archive is damaged or incomplete. Make it again.',
    ja: '圧縮ファイルが壊れているか、途中で切れています。作成し直してください。',
  },
  encrypted: {
    en: 'The archive has a password. Zip it again without one.',
    ja: 'パスワード付きの zip は読み込めません。パスワードなしで圧縮し直してください。',
  },
  compression: (path: string) => ({
    en: `${path} is compressed by a method other than Deflate. Unpack the archive and give its files.`,
    ja: `${path} は Deflate 以外の方式で圧縮されています。展開してから読み込んでください。`,
  }),
  nestedArchive: {
    en: 'A zip inside a zip cannot be read. Unpack the outer one first.',
    ja: 'zip の中の zip は読み込めません。外側の zip を先に展開してください。',
  },

  badMarkup: {
    en: 'The XML is not well-formed. Check the tags here, and write a "<" in the text as &lt; and a "&" as &amp;.',
    ja: 'XML の形式が正しくありません。この行のタグを確認し、本文中の「<」は &lt;、「&」は &amp; と書いてください。',
  },
  badAttribute: {
    en: 'An attribute is malformed or repeated. Write it once, as name="value", and a "<" in the text as &lt;.',
    ja: '属性の書き方が正しくないか、重複しています。name="value" の形で書き、本文中の「<」は &lt; と書いてください。',
  },
  badEntity: {
    en: 'A "&" starts no entity that XML knows. Write it as &amp;, or write the character itself.',
    ja: 'XML で使えない実体参照があります。「&」は &amp; と書くか、文字をそのまま書いてください。',
  },
  controlCharacter: (code: number) => ({
    en: `XML cannot hold the character ${hex(code)}. Remove it.`,
    ja: `XML に使えない文字 ${hex(code)} があります。削除してください。`,
  }),
  mismatchedTag: (wanted: string, got: string) => ({
    en: `</${got}> comes where <${wanted}> is still open.`,
    ja: `<${wanted}> が閉じられないまま </${got}> があります。`,
  }),
  unclosedArticle: {
    en: 'This document is not closed before the next one starts.',
    ja: 'この文書が閉じられないまま、次の文書が始まっています。',
  },
  noArticles: {
    en: 'The text must stand inside <article> or <document> elements.',
    ja: '本文は <article> 要素または <document> 要素の中に書いてください。',
  },
  unpairedTag: (tag: string) => ({
    en: `${tag} has no partner. Complete the pair, or read the file without inline tags (--no-inline-tags).`,
    ja: `${tag} と対になるタグがありません。タグを補うか、インラインタグなしで読み込んでください（--no-inline-tags）。`,
  }),

  badJson: {
    en: 'The record that starts here is not a complete, valid JSON object. JSON has no comments, trailing commas or NaN.',
    ja: 'この行から始まるレコードは、正しい JSON オブジェクトではありません。コメント、末尾のカンマ、NaN は使えません。',
  },
  badField: (path: string, expected?: string) => ({
    en: `"${path}" is missing or not valid${expected ? ` (expected: ${expected})` : ''}.`,
    ja: `「${path}」がないか、値が正しくありません${expected ? `（必要な型: ${expected}）` : ''}。`,
  }),
  badSpanField: {
    en: "A span's correction or concept is empty, too long, or holds a control character.",
    ja: 'タグの訂正表記または標準病名が、空であるか、長すぎるか、制御文字を含んでいます。',
  },
  badMetadata: (most: number, depth: number) => ({
    en: `The metadata is over the limit of ${fixed(most)} characters or ${depth} levels, or holds a null or broken character.`,
    ja: `メタデータが上限（${fixed(most)} 文字、${depth} 階層）を超えているか、不正な文字を含んでいます。`,
  }),
  shortExport: {
    en: "This is Label Studio's JSON-MIN export, which leaves things out. Export the project as JSON.",
    ja: 'Label Studio の JSON-MIN 形式は情報が欠けるため読み込めません。JSON 形式でエクスポートしてください。',
  },
  outsideText: (start: number, end: number, length: number) => ({
    en: `The span ${start}–${end} does not fit a text of ${length} characters.`,
    ja: `タグ ${start}–${end} が本文（${length} 文字）の範囲に収まっていません。`,
  }),
  wrongQuote: (start: number, end: number) => ({
    en: `The text at ${start}–${end} is not what the span says it covers. The text may have been edited after tagging.`,
    ja: `${start}–${end} の本文がタグの語句と一致しません。タグ付けの後で本文が編集された可能性があります。`,
  }),
  offsetUnit: {
    en: 'The text holds characters such as 𠮷 or emoji, so the offsets can be read two ways. Name their unit (--offsets): utf-16 if they were made in doccano, code-points if by a Python program.',
    ja: '本文に「𠮷」や絵文字などがあり、位置を 2 通りに解釈できます。単位を指定してください（--offsets）。doccano で付けた場合は utf-16、Python で作成した場合は code-points です。',
  },
  badLabelTarget: (label: string, target: string) => ({
    en: `"${label}" is mapped to "${target}", which is no tag of the guideline. Use one such as D or D_positive.`,
    ja: `「${label}」の対応先「${target}」はガイドラインにありません。D や D_positive などを指定してください。`,
  }),

  badStandoff: {
    en: "This line is not in brat's format, or repeats an id.",
    ja: 'この行は brat の形式でないか、ID が重複しています。',
  },
  noSuchSpan: (id: string) => ({ en: `No span has the id ${id}.`, ja: `ID が ${id} のタグはありません。` }),
  noTextFile: { en: 'The .txt file of the same name is missing.', ja: '同じ名前の .txt ファイルがありません。' },
  noStandoffFile: { en: 'The .ann file of the same name is missing.', ja: '同じ名前の .ann ファイルがありません。' },

  unclosedQuote: {
    en: 'A quotation mark in this row or a later one is never closed.',
    ja: 'この行以降に、閉じられていない引用符（"）があります。',
  },
  tooManyCells: (cells: number, width: number) => ({
    en: `This row has ${cells} cells, but the table has ${width} columns. Put quotation marks around text that holds the delimiter.`,
    ja: `表は ${width} 列ですが、この行には ${cells} 個のセルがあります。区切り文字を含む本文は引用符（"）で囲んでください。`,
  }),
  tooManyColumns: (most: number) => ({
    en: `The row is over the limit of ${fixed(most)} columns.`,
    ja: `列数が上限の ${fixed(most)} を超えています。`,
  }),
  noTextColumn: {
    en: 'No header names the column with the text. Call it "text", or choose it (--column text=NAME).',
    ja: '本文の列が分かりません。見出しを「本文」にするか、列を指定してください（--column text=列名）。',
  },
  noTextInSheet: (sheets: string) => ({
    en: `No header in this sheet names the text. Choose the column (--column text=NAME), or the sheet (--sheet): ${sheets}.`,
    ja: `このシートには本文の列が見つかりません。列（--column text=列名）またはシート（--sheet）を指定してください。シートは ${sheets} です。`,
  }),
  manyTextColumns: (names: string) => ({
    en: `Several columns could hold the text: ${names}. Choose one (--column text=NAME).`,
    ja: `本文の候補となる列が複数あります（${names}）。列を指定してください（--column text=列名）。`,
  }),
  noSuchColumn: (name: string, width: number) => ({
    en: `"${name}" is not among the table's ${width} columns.`,
    ja: `表（${width} 列）に「${name}」という列はありません。`,
  }),
  badWorkbook: {
    en: 'This is not a readable Excel workbook. Save it again as .xlsx.',
    ja: 'Excel ブックとして読み込めません。.xlsx で保存し直してください。',
  },
  lockedWorkbook: {
    en: 'The workbook has a password or is in the old .xls format. Save it as .xlsx without a password.',
    ja: 'パスワード付き、または古い .xls 形式のブックです。パスワードなしの .xlsx で保存し直してください。',
  },
  noSuchSheet: (name: string, names: string) => ({
    en: `There is no sheet "${name}". The sheets are: ${names}.`,
    ja: `シート「${name}」はありません。シートは ${names} です。`,
  }),

  folderInUse: {
    en: 'This output is a folder of files. Name a new or empty folder, or a .zip.',
    ja: 'この出力は複数のファイルになります。新しいフォルダー、空のフォルダー、または .zip を指定してください。',
  },
  notAFile: {
    en: "This output is one file. Name a file's path.",
    ja: 'この出力は 1 つのファイルです。ファイルのパスを指定してください。',
  },
} satisfies Messages;

/** What reading changed, left out or assumed. */
export const noticeMessages = {
  assumedEncoding: (encoding: string) => ({
    en: `Read as ${encoding}. If the text looks wrong, name its encoding (--encoding).`,
    ja: `文字コードを ${encoding} として読み込みました。文字化けしている場合は文字コードを指定してください（--encoding）。`,
  }),
  skippedFile: {
    en: 'Left out: files of this type are not read.',
    ja: '対応していない種類のファイルのため、読み込みませんでした。',
  },
  emptyFile: { en: 'The file holds no document.', ja: 'このファイルには文書がありません。' },
  emptyText: { en: 'The row has no text, and was left out.', ja: '本文が空のため、この行は読み込みませんでした。' },
  aboveHeader: { en: 'The row is above the header, and was left out.', ja: '見出しより上の行は読み込みませんでした。' },
  otherSheets: (read: string, others: string) => ({
    en: `Only the sheet "${read}" was read. You can choose another (--sheet): ${others}.`,
    ja: `シート「${read}」だけを読み込みました。ほかに ${others} も指定できます（--sheet）。`,
  }),
  outsideArticles: {
    en: 'Text outside the documents was left out.',
    ja: '文書の外にあるテキストは読み込みませんでした。',
  },
  repeatedId: (id: string) => ({
    en: `An earlier document also has the id "${id}".`,
    ja: `ID「${id}」は前の文書でも使われています。`,
  }),
  badCharacter: {
    en: 'A null, control or broken character was replaced by U+FFFD.',
    ja: '保存できない文字を U+FFFD に置き換えました。',
  },
  emptySpan: (tag: string) => ({ en: `An empty ${tag} span was removed.`, ja: `空の ${tag} タグを削除しました。` }),
  spanLeftOut: {
    en: 'The span was left out, and its words stay. To keep it, map the label (--label).',
    ja: '本文は残し、このタグは除きました。残すにはラベルを対応付けてください（--label）。',
  },
  attributeLeftOut: { en: 'The span was kept without it.', ja: 'この値を除いてタグを残しました。' },
  ignoredLabel: (label: string) => ({
    en: `A "${label}" span was left out, as asked.`,
    ja: `指定に従い、「${label}」のタグを除きました。`,
  }),
  overlapRemoved: (span: string, winner: string) => ({
    en: `${span} overlapped ${winner}, and was removed.`,
    ja: `${span} は ${winner} と重なっていたため削除しました。`,
  }),
  overlapCut: (span: string, winner: string, remains: string) => ({
    en: `${span} overlapped ${winner}, and was cut to ${remains}.`,
    ja: `${span} は ${winner} と重なっていたため、${remains} に縮めました。`,
  }),
  tagAsText: (tag: string) => ({
    en: `<${tag}> is not a tag of the guideline, and stays in the text.`,
    ja: `<${tag}> はガイドラインのタグではないため、本文として残しました。`,
  }),
  relation: { en: 'A relation or event cannot be kept.', ja: '関係やイベントは取り込めません。' },
  discontinuous: {
    en: 'A span in several separate parts cannot be kept.',
    ja: '離れた複数の部分からなるタグは取り込めません。',
  },
  note: {
    en: 'A comment, or an answer that is not a tagged span, cannot be kept.',
    ja: 'コメントや、タグ以外の回答は取り込めません。',
  },
  otherAnnotations: (total: number) => ({
    en: `The task has ${total} annotations. Only the ground truth, or else the last, was read.`,
    ja: `このタスクには ${total} 件のアノテーションがあります。正解に指定されたもの（なければ最後のもの）だけを読み込みました。`,
  }),
  predictions: {
    en: "The task has no annotation, so a model's predictions were read.",
    ja: 'アノテーションがないため、モデルの予測を読み込みました。',
  },
} satisfies Messages;
