import { getT, pageScope, type ProjectPageProps } from '@/app/context';
import { ExportForm } from '@/components/export/export-form';
import { ExportPage } from '@/components/export/export-page';
import { listExports } from '@/lib/server/exports/open-export';
import { countExport } from '@/lib/server/exports/select-documents';
import { listMembers } from '@/lib/server/people/members';

export default async function CurrentCorpusPage({ params }: ProjectPageProps) {
  const scope = await pageScope(params, 'lead');
  const [counts, records, people] = await Promise.all([countExport(scope, {}), listExports(scope), listMembers(scope)]);
  return (
    <ExportPage t={await getT()} projectId={scope.project.id}>
      <ExportForm counts={counts} records={records} people={people} />
    </ExportPage>
  );
}
