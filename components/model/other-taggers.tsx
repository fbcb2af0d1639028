import { ApiButton, ApiForm } from '@/components/ui/action';
import { Notice } from '@/components/ui/badge';
import { Field, Input } from '@/components/ui/field';
import { Card } from '@/components/ui/page';
import type { Translate } from '@/lib/i18n/locale';
import { modelMessages } from '@/lib/i18n/model';
import type { ModelOverview } from '@/lib/server/suggestions/read-model';
import { ImportSuggestions } from './import-suggestions';

export function ImportedCard({ path, documents, t }: { path: string; documents: number; t: Translate }) {
  const words = modelMessages.imported;
  return (
    <Card title={t(words.title)} hint={t(words.hint)}>
      <ImportSuggestions path={path} />
      {documents > 0 && (
        <div className="flex flex-wrap items-center gap-3">
          {t(words.count(documents))}
          <ApiButton small method="DELETE" path={path} confirm={t(words.confirmRemove)}>
            {t(words.remove)}
          </ApiButton>
        </div>
      )}
    </Card>
  );
}

export function RemoteCard({
  path,
  remote,
  admin,
  t,
}: {
  path: string;
  remote: ModelOverview['remote'];
  admin: boolean;
  t: Translate;
}) {
  const words = modelMessages.remote;
  return (
    <Card title={t(words.title)} hint={t(words.hint)}>
      <div className="flex flex-wrap items-center gap-3 break-all">
        {t(remote ? words.inUse(remote.origin) : words.none)}
        {remote && admin && (
          <ApiButton small method="DELETE" path={path}>
            {t(words.disconnect)}
          </ApiButton>
        )}
      </div>
      {remote?.failure && (
        <Notice tone="warning">
          {t(remote.failure)} {t(words.fallback)}
        </Notice>
      )}
      {admin && !remote && (
        <ApiForm method="PUT" path={path} variant="secondary" submit={t(words.connect)}>
          <Field label={t(words.url)}>
            <Input type="url" name="url" required placeholder="https://" />
          </Field>
          <Field label={t(words.token)}>
            <Input type="password" name="token" autoComplete="new-password" />
          </Field>
        </ApiForm>
      )}
    </Card>
  );
}
