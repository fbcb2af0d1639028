import type { Messages } from './locale';

export const serverMessages = {
  signIn: { ja: 'ログインしてください。', en: 'Please sign in.' },
  forbidden: { ja: 'この操作を行う権限がありません。', en: 'Your role does not allow this.' },
  readOnlyToken: { ja: 'このトークンは読み取り専用です。', en: 'This token is read-only.' },
  notFound: { ja: '見つからないか、閲覧する権限がありません。', en: 'It does not exist, or you may not see it.' },
  nameTaken: (name: string) => ({
    ja: `「${name}」という名前のプロジェクトはすでにあります（削除済みのものを含みます）。`,
    en: `A project named "${name}" exists already, perhaps among the deleted ones.`,
  }),
  otherOrigin: { ja: '別のサイトからの書き込みは受け付けません。', en: 'Writes from another site are refused.' },
  notJson: { ja: 'リクエストの本文が JSON ではありません。', en: 'The request body is not JSON.' },
  invalid: (cause: string) => ({ ja: `入力が正しくありません。${cause}`, en: `The input is not valid. ${cause}` }),
  nul: { ja: '入力に NUL 文字が含まれています。', en: 'The input holds a NUL character.' },
  tooLarge: (megabytes: number) => ({
    ja: `リクエストが上限の ${megabytes} MB を超えています。`,
    en: `The request is over the limit of ${megabytes} MB.`,
  }),
  databaseDown: {
    ja: 'データベースに接続できません。復旧すると自動的に再開します。',
    en: 'The database cannot be reached. Work resumes by itself when it is back.',
  },
  diskFull: {
    ja: 'サーバーのディスクに空きがありません。管理者に連絡してください。',
    en: "The server's disk is full. Tell your admin.",
  },
  unexpected: {
    ja: 'サーバーで予期しないエラーが発生しました。もう一度お試しください。',
    en: 'Something went wrong on the server. Try again.',
  },
  offline: { ja: 'サーバーに接続できません。', en: 'The server cannot be reached.' },
  linkSpent: {
    ja: 'このリンクは使用済みか、期限が切れています。新しいリンクを発行してもらってください。',
    en: 'This link has been used or has expired. Ask for a new one.',
  },
  emailTaken: {
    ja: 'このメールアドレスは登録済みです。ログインしてから、もう一度リンクを開いてください。',
    en: 'This address has an account already. Sign in, then open the link again.',
  },
  notEditable: {
    ja: 'この作業は提出済みか、担当が外れているため編集できません。',
    en: 'This work has been submitted or taken back, so it cannot be edited.',
  },
  changedMeanwhile: {
    ja: '別の場所で変更されました。内容を確認してから、もう一度提出してください。',
    en: 'It was changed elsewhere. Look it over, then submit again.',
  },
  keptByLead: {
    ja: '保留のまま確定できるのは、リーダーと専門家だけです。',
    en: 'Only a lead or an expert can leave a span Pending for good.',
  },
  alreadyUndone: { ja: 'この操作はすでに取り消されています。', en: 'This has been undone already.' },
  cancelled: { ja: '中止しました。', en: 'Cancelled.' },
  interrupted: {
    ja: '処理が繰り返し中断されたため、停止しました。',
    en: 'The job was interrupted repeatedly, so it has been stopped.',
  },
  newerDatabase: (migration: string) => ({
    ja: `データベースはこの Shoken より新しいバージョンのものです（${migration}）。Shoken を更新してください。`,
    en: `The database is newer than this Shoken (migration ${migration}). Upgrade Shoken.`,
  }),
  cannotConnect: (cause: string) => ({
    ja: `PostgreSQL に接続できません: ${cause}`,
    en: `Cannot connect to PostgreSQL: ${cause}`,
  }),
  noPostgres: (version: string) => ({
    ja: `PostgreSQL ${version} が見つかりません。インストールするか、DATABASE_URL を設定してください。`,
    en: `PostgreSQL ${version} was not found. Install it, or set DATABASE_URL.`,
  }),
  postgresFailed: (program: string, output: string) => ({
    ja: `PostgreSQL の ${program} が失敗しました:\n${output}`,
    en: `PostgreSQL's ${program} failed:\n${output}`,
  }),
} satisfies Messages;
