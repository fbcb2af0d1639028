import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { SearchDesk } from '@/components/search/search-desk';
import { Page } from '@/components/ui/page';
import { common } from '@/lib/i18n/common';
import { searchMessages as messages } from '@/lib/i18n/search';
import { listMembers } from '@/lib/server/people/members';
import { listBulkEdits } from '@/lib/server/search/bulk-edit';

export default async function SearchPage({ params }: ProjectPageProps) {
  const scope = await pageScope(params, 'lead');
  const [t, people, edits] = await Promise.all([getT(), listMembers(scope), listBulkEdits(scope)]);
  return (
    <Page title={t(common.search)} hint={t(messages.hint)}>
      <SearchDesk people={people} edits={edits} />
    </Page>
  );
}
