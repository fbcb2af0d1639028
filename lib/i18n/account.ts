import type { Messages } from './locale';

export const accountMessages = {
  title: { ja: 'アカウント', en: 'Account' },
  changePassword: { ja: 'パスワードの変更', en: 'Change password' },
  passwordHint: {
    ja: '変更すると、ほかの端末からはログアウトします。',
    en: 'Changing it signs you out everywhere else.',
  },
  current: { ja: '現在のパスワード', en: 'Current password' },
  fresh: { ja: '新しいパスワード（10 文字以上）', en: 'New password (at least 10 characters)' },
  secondFactor: { ja: '2 段階認証', en: 'Second factor' },
  secondFactorOn: {
    ja: '有効です。パスワードでログインするたびに、コードを入力します。',
    en: 'It is on. Each sign-in by password asks for a code.',
  },
  secondFactorOff: {
    ja: 'パスワードに加えて、認証アプリのコードを使います。',
    en: 'Use a code from an authenticator app as well as your password.',
  },
  secondFactorRequired: { ja: '続けるには、2 段階認証の設定が必要です。', en: 'Set up a second factor to go on.' },
  setUp: { ja: '設定する', en: 'Set up' },
  scan: {
    ja: '認証アプリで読み取るか、下のキーを入力してください。',
    en: 'Scan this with your authenticator app, or type in the key below.',
  },
  key: { ja: 'セットアップキー', en: 'Setup key' },
  switchOn: { ja: '有効にする', en: 'Switch on' },
  switchOff: { ja: '無効にする', en: 'Switch off' },
  singleSignOn: { ja: 'シングルサインオン', en: 'Single sign-on' },
  connect: (provider: string) => ({ ja: `${provider} と連携する`, en: `Connect ${provider}` }),
  connected: (provider: string) => ({
    ja: `${provider} でログインできます。`,
    en: `You can sign in with ${provider}.`,
  }),
  tokens: { ja: 'API トークン', en: 'API tokens' },
  tokensHint: {
    ja: 'プログラムが、あなたの権限の範囲で API を使うためのものです。',
    en: 'With a token, a program uses the API within your own rights.',
  },
  openApi: { ja: 'OpenAPI ファイル', en: 'OpenAPI file' },
  project: { ja: 'プロジェクト', en: 'Project' },
  days: { ja: '有効日数', en: 'Valid for days' },
  readOnly: { ja: '読み取り専用', en: 'Read-only' },
  readWrite: { ja: '読み書き', en: 'Read and write' },
  rights: { ja: '権限', en: 'Rights' },
  expires: { ja: '有効期限', en: 'Expires' },
  lastUsed: { ja: '最終使用', en: 'Last used' },
  createToken: { ja: 'トークンを作成', en: 'Create token' },
  newToken: { ja: '新しいトークン', en: 'New token' },
  shownOnce: {
    ja: '表示は今回限りです。コピーして保管してください。',
    en: 'It is shown only now. Copy it somewhere safe.',
  },
  revoke: { ja: '失効させる', en: 'Revoke' },
} satisfies Messages;
