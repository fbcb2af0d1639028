import type { Localized, Messages } from './locale';
import { serverMessages } from './server';

export const accessMessages = {
  signIn: { ja: 'ログイン', en: 'Sign in' },
  email: { ja: 'メールアドレス', en: 'Email address' },
  password: { ja: 'パスワード', en: 'Password' },
  passwordHint: { ja: '10 文字以上', en: 'At least 10 characters' },
  code: { ja: '認証アプリの 6 桁のコード', en: 'Six-digit code from your authenticator app' },
  continueWith: (provider: string) => ({ ja: `${provider} で続ける`, en: `Continue with ${provider}` }),
  /** By error code, which is all that next-auth passes on to the browser. */
  failures: {
    'wrong-password': { ja: 'メールアドレスかパスワードが違います。', en: 'The address or the password is wrong.' },
    'code-needed': { ja: '認証アプリのコードを入力してください。', en: 'Enter the code from your authenticator app.' },
    'wrong-code': {
      ja: 'コードが違うか、使用済みです。アプリに表示される次のコードを入力してください。',
      en: 'The code is wrong or has been used. Enter the next one that your app shows.',
    },
    throttled: {
      ja: '失敗が続いたため、最大 15 分間ログインできません。',
      en: 'Too many attempts have failed. Try again in 15 minutes.',
    },
    'unknown-identity': {
      ja: 'このアカウントは登録されていません。招待リンクを開くか、パスワードでログインしてからアカウント画面で連携してください。',
      en: 'That identity has no account here. Open your invitation link, or sign in by password and connect it on your account page.',
    },
    'identity-taken': {
      ja: 'そのアカウントは、別のユーザーに連携されています。',
      en: 'That identity belongs to another user.',
    },
    'invalid-request': {
      ja: '認証プロバイダーからメールアドレスを取得できませんでした。',
      en: 'The provider did not give an email address.',
    },
    'email-taken': serverMessages.emailTaken,
    'link-spent': serverMessages.linkSpent,
    'database-unavailable': serverMessages.databaseDown,
    'disk-full': serverMessages.diskFull,
  },
  signInFailed: { ja: 'ログインできませんでした。もう一度お試しください。', en: 'Signing in failed. Try again.' },
  lastAdmin: {
    ja: '管理者が 1 人もいなくなるため、変更できません。',
    en: 'That would leave the installation without an admin.',
  },
  noUser: (email: string) => ({ ja: `${email} というユーザーはいません。`, en: `There is no user ${email}.` }),
  noProvider: (url: string) => ({
    ja: `${url} から、この発行者の OpenID Connect 設定を取得できません。`,
    en: `${url} did not answer with this issuer's OpenID Connect configuration.`,
  }),
  noClientSecret: { ja: 'クライアントシークレットを入力してください。', en: 'Enter the client secret.' },
  badCertificate: (cause: string) => ({
    ja: `証明書と秘密鍵を PEM ファイルとして読み込めません: ${cause}`,
    en: `The certificate and its key cannot be read as PEM files: ${cause}`,
  }),
  needsHttps: {
    ja: 'ネットワークに公開するには HTTPS が必要です。--cert と --key の両方か、--proxy https://… を指定してください。',
    en: 'Serving a network needs HTTPS. Give both --cert and --key, or --proxy with an https:// address.',
  },
  noAccount: { ja: 'アカウントは、招待リンクから作成します。', en: 'Accounts are made from an invitation link.' },
  setup: { ja: '最初の管理者を作成', en: 'Create the first admin' },
  reset: { ja: '新しいパスワードを設定', en: 'Set a new password' },
  resetEnds: {
    ja: 'パスワードを設定すると、すべての端末からログアウトし、API トークンとシングルサインオンの連携もすべて無効になります。',
    en: 'Setting the password signs you out everywhere, revokes all your API tokens and disconnects single sign-on.',
  },
  invitation: (project: string | undefined, role: Localized | undefined) =>
    project && role
      ? { ja: `「${project}」に${role.ja}として参加`, en: `Join "${project}" as ${role.en.toLowerCase()}` }
      : { ja: 'アカウントを作成', en: 'Create your account' },
  createAccount: { ja: 'アカウントを作成', en: 'Create account' },
  joinAs: (name: string) => ({ ja: `${name} として参加`, en: `Join as ${name}` }),
} satisfies Messages;
