import type { Messages } from './locale';

export const paperMessages = {
  noRuntime: {
    en: 'The encoder needs the optional packages onnxruntime-web and @huggingface/tokenizers. Install Shoken again with its optional dependencies.',
    ja: 'エンコーダーには任意パッケージの onnxruntime-web と @huggingface/tokenizers が必要です。任意の依存関係を含めて Shoken をインストールし直してください。',
  },
  noEncoder: (folder: string) => ({
    en: `There is no encoder in ${folder}. Run "shoken bank encoder", or name the model's folder in SHOKEN_ENCODER.`,
    ja: `${folder} にエンコーダーがありません。「shoken bank encoder」を実行するか、SHOKEN_ENCODER にモデルのフォルダーを指定してください。`,
  }),
  badEncoder: (folder: string, cause: string) => ({
    en: `The files in ${folder} cannot be read as a BERT sentence encoder (${cause}). "shoken bank encoder" repairs a download.`,
    ja: `${folder} のファイルを BERT の文エンコーダーとして読み込めません（${cause}）。「shoken bank encoder」で取得し直せます。`,
  }),
  downloadFailed: (url: string, cause: string) => ({
    en: `${url} could not be downloaded (${cause}). Where there is no network, bring the file from another machine.`,
    ja: `${url} をダウンロードできませんでした（${cause}）。ネットワークに接続できない場合は、別の端末で取得したファイルを使ってください。`,
  }),
  wrongDigest: (url: string, digest: string) => ({
    en: `What came from ${url} is not the published file (${digest}), so it was not used.`,
    ja: `${url} から取得した内容が公開ファイル（${digest}）と一致しないため、使用しませんでした。`,
  }),
  modelFailed: (url: string, cause: string) => ({
    en: `The language model at ${url} gave no usable answer (${cause}).`,
    ja: `${url} の言語モデルから有効な応答を得られませんでした（${cause}）。`,
  }),
  unanswered: (count: number) => ({
    en: `Requests that gave no phrase: ${count}. Run the same command again to repeat only those.`,
    ja: `${count} 件の要求で表現が得られませんでした。同じコマンドを再実行すると、その分だけやり直します。`,
  }),
  noTerms: (file: string, prefix: string) => ({
    en: `${file} has no term whose ICD-10 code begins with ${prefix}.`,
    ja: `${file} に ICD-10 コードが ${prefix} で始まる用語がありません。`,
  }),
  noQueries: (file: string, column: string) => ({
    en: `${file} needs a header with the columns "text" and "${column}", and a row that fills both.`,
    ja: `${file} には、「text」列と「${column}」列の見出しと、両方に値のある行が必要です。`,
  }),
} satisfies Messages;
