import { ButtonLink } from '@/components/ui/button';
import { EmptyState, Page } from '@/components/ui/page';
import { serverMessages } from '@/lib/i18n/server';
import { shell } from '@/lib/i18n/shell';
import { getT } from './context';

export default async function NotFound() {
  const t = await getT();
  return (
    <Page title={t(shell.notFound)} narrow>
      <EmptyState title={t(serverMessages.notFound)} action={<ButtonLink href="/">{t(shell.projects)}</ButtonLink>} />
    </Page>
  );
}
