import type { Messages } from './locale';

export const adminMessages = {
  tabs: {
    users: { ja: 'ユーザー', en: 'Users' },
    'sign-in': { ja: 'ログイン', en: 'Sign-in' },
    audit: { ja: '監査ログ', en: 'Audit log' },
    backups: { ja: 'バックアップ', en: 'Backups' },
  },
  admin: { ja: '管理者', en: 'Admin' },
  disabled: { ja: '無効', en: 'Disabled' },
  invite: { ja: 'アカウントの招待リンクを作成', en: 'Make an account invitation' },
  inviteHint: {
    ja: 'プロジェクトへの招待は、各プロジェクトのメンバー画面から行います。',
    en: "To invite someone to a project, use that project's People page.",
  },
  link: { ja: '1 回だけ使えるリンク', en: 'One-time link' },
  linkFor: (name: string) => ({
    ja: `${name} のパスワード再設定リンク（24 時間有効。使うと API トークンは無効になります）`,
    en: `Password link for ${name}, valid for 24 hours. Using it revokes their API tokens.`,
  }),
  invitationLink: { ja: '招待リンク（7 日間有効）', en: 'Invitation link, valid for 7 days' },
  reset: { ja: 'パスワード再設定', en: 'Reset password' },
  resetBoth: { ja: '2 段階認証も解除', en: 'Reset second factor too' },
  confirmResetBoth: (name: string) => ({
    ja: `${name} の 2 段階認証を解除しますか？ ログアウトさせ、API トークンも無効にします。`,
    en: `Clear the second factor of ${name}? That also signs them out and revokes their API tokens.`,
  }),
  makeAdmin: { ja: '管理者にする', en: 'Make admin' },
  unmakeAdmin: { ja: '管理者を外す', en: 'Remove admin' },
  disable: { ja: '無効にする', en: 'Disable' },
  enable: { ja: '有効にする', en: 'Enable' },
  policy: { ja: 'ログインの方針', en: 'Policy' },
  requireSecondFactor: {
    ja: 'パスワードでのログインに 2 段階認証を必須にする',
    en: 'Require a second factor with every password',
  },
  idleMinutes: { ja: '操作がないときにログアウトするまでの時間（分）', en: 'Minutes of inactivity before signing out' },
  provider: { ja: 'OpenID Connect', en: 'OpenID Connect' },
  providerHint: {
    ja: '招待された人と、アカウント画面で連携した人だけがログインできます。多要素認証は、プロバイダー側で設定してください。',
    en: 'Only people who were invited, or who connected it on their account page, can sign in. Set any second factor at the provider.',
  },
  redirect: { ja: 'プロバイダーに登録するリダイレクト URI', en: 'Redirect URI to register with the provider' },
  providerName: { ja: 'ログイン画面に表示する名前', en: 'Name on the sign-in page' },
  issuer: { ja: '発行者の URL', en: 'Issuer URL' },
  clientId: { ja: 'クライアント ID', en: 'Client ID' },
  clientSecret: { ja: 'クライアントシークレット', en: 'Client secret' },
  unchanged: { ja: '空欄なら変更しません', en: 'Leave empty to keep it' },
  confirmRemoveProvider: {
    ja: 'パスワードのないユーザーは、ログインできなくなります。削除しますか？',
    en: 'Users without a password will be unable to sign in. Remove the provider?',
  },
} satisfies Messages;
