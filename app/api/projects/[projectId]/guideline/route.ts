import { guidelineSchema } from '@/lib/core/guideline-schema';
import { download } from '@/lib/server/http/download';
import { route } from '@/lib/server/http/route';

export const GET = route({
  summary: "Download the project's guideline file",
  access: 'annotator',
  handler({ scope }) {
    // The database does not keep the order of fields. The schema restores it.
    const data = guidelineSchema.parse(scope.guideline.data);
    return download(`${data.name}-${data.version}.json`, 'application/json', `${JSON.stringify(data, null, 2)}\n`);
  },
});
