import type { Localized, Messages } from './locale';

export const accessMessages = {
  signIn: { ja: 'ログイン', en: 'Sign in' },
  email: { ja: 'メールアドレス', en: 'Email address' },
  password: { ja: 'パスワード', en: 'Password' },
  passwordHint: { ja: '10 文字以上', en: 'At least 10 characters' },
  wrongPassword: { ja: 'メールアドレスかパスワードが違います。', en: 'The address or the password is wrong.' },
  noAccount: { ja: 'アカウントは、招待リンクから作成します。', en: 'Accounts are made from an invitation link.' },
  setup: { ja: '最初の管理者を作成', en: 'Create the first admin' },
  reset: { ja: '新しいパスワードを設定', en: 'Set a new password' },
  invitation: (project: string | undefined, role: Localized | undefined) =>
    project && role
      ? { ja: `「${project}」に${role.ja}として参加`, en: `Join "${project}" as ${role.en.toLowerCase()}` }
      : { ja: 'アカウントを作成', en: 'Create your account' },
  createAccount: { ja: 'アカウントを作成', en: 'Create account' },
  joinAs: (name: string) => ({ ja: `${name} として参加`, en: `Join as ${name}` }),
} satisfies Messages;
