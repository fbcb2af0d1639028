import type { Messages } from './locale';

export const peopleMessages = {
  role: { ja: '役割', en: 'Role' },
  roleOf: (name: string) => ({ ja: `${name} の役割`, en: `Role of ${name}` }),
  roleHint: {
    ja: '作業者には自分の担当分だけが見えます。専門家は保留と病名の判断も、リーダーはすべての操作ができます。',
    en: 'Annotators see only their own work. Experts also rule on Pending and concepts. Leads can do everything.',
  },
  you: { ja: '自分', en: 'You' },
  disabled: { ja: '停止中', en: 'Disabled' },
  unfinished: { ja: '作業中', en: 'In hand' },
  submitted: { ja: '提出済み', en: 'Submitted' },
  none: { ja: 'メンバーはまだいません', en: 'Nobody is here yet' },
  noneHint: { ja: '招待リンクを作って送ってください。', en: 'Make an invitation link and send it.' },
  leave: { ja: '外す・交代', en: 'Remove or replace' },
  leaveTitle: (name: string) => ({ ja: `${name} をプロジェクトから外す`, en: `Remove ${name} from the project` }),
  leaveHint: (count: number) => ({
    ja: `提出済みの作業と作業時間は残ります。作業中の ${count} 件は、付けたタグごと次の担当者に引き継がれます。`,
    en: `Submitted work and working time stay. Unfinished work (${count}) passes to the next person with its spans.`,
  }),
  successor: { ja: '引き継ぎ先', en: 'Unfinished work goes to' },
  toQueue: { ja: 'キューに戻す', en: 'The queue' },
  remove: { ja: 'プロジェクトから外す', en: 'Remove from the project' },
  removed: (name: string, handedOver: number, queued: number) => ({
    ja: `${name} を外しました。引き継ぎ ${handedOver} 件、キューに戻した文書 ${queued} 件。`,
    en: `${name} was removed. Documents handed over: ${handedOver}. Back in the queue: ${queued}.`,
  }),
  stepDown: {
    ja: '自分をリーダーから外しますか？ 元に戻せるのは、ほかのリーダーか管理者だけです。',
    en: 'Give up the lead’s role? Only another lead or an admin can give it back.',
  },
  invite: { ja: '招待', en: 'Invite' },
  inviteHint: {
    ja: 'リンクは 1 回だけ使え、7 日で期限が切れます。メールは送られないので、コピーして本人に渡してください。',
    en: 'A link works once, for seven days. No mail is sent: copy the link and pass it on.',
  },
  label: { ja: '宛先のメモ（任意）', en: 'For whom (optional)' },
  makeLink: { ja: '招待リンクを作成', en: 'Make a link' },
  link: { ja: '招待リンク', en: 'Invitation link' },
  shownOnce: { ja: 'このリンクは今だけ表示されます。', en: 'This link is shown only now.' },
  openLinks: { ja: '未使用の招待', en: 'Open invitations' },
  expires: { ja: '期限', en: 'Expires' },
  revoke: { ja: '取り消す', en: 'Revoke' },
  lastLead: {
    ja: 'リーダーがいなくなってしまいます。先にほかのメンバーをリーダーにしてください。',
    en: 'The project would have no lead. Make someone else a lead first.',
  },
  notMember: {
    ja: 'その人はこのプロジェクトで作業できません。有効なメンバーを選んでください。',
    en: 'That person cannot work in this project. Choose an active member.',
  },
} satisfies Messages;
