import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { ConceptDesk } from '@/components/concepts/concept-desk';
import { buttonClass } from '@/components/ui/button';
import { Page } from '@/components/ui/page';
import { conceptMessages as messages } from '@/lib/i18n/concepts';
import { isLead } from '@/lib/server/access/authorize';
import { listUnlinked } from '@/lib/server/concepts/unlinked';

export default async function ConceptsPage({ params }: ProjectPageProps) {
  const scope = await pageScope(params, 'expert');
  const t = await getT();
  const exportBank = isLead(scope) && (
    <a className={buttonClass()} href={`/api/projects/${scope.project.id}/concepts/bank`} download>
      {t(messages.exportBank)}
    </a>
  );
  return (
    <Page title={t(messages.title)} hint={t(messages.hint)} actions={exportBank}>
      <ConceptDesk initial={await listUnlinked(scope)} />
    </Page>
  );
}
