import { TaggedText } from '@/components/manual/tagged-text';
import { Notice } from '@/components/ui/badge';
import { Text } from '@/lib/core/text';
import type { Translate } from '@/lib/i18n/locale';
import { onboardingMessages } from '@/lib/i18n/onboarding';
import type { Scope } from '@/lib/server/access/authorize';
import type { Paper } from '@/lib/server/onboarding/attempts';

/** A manual section's title as a link, and its rule. */
export function Rule({ scope, id, t }: { scope: Scope; id?: string; t: Translate }) {
  const section = scope.guideline.data.manual?.sections.find((one) => one.id === id);
  if (!section) return null;
  return (
    <p className="text-muted">
      <a
        className="link mr-2"
        href={`/projects/${scope.project.id}/manual#${section.id}`}
        target="_blank"
        rel="noreferrer"
      >
        {t(section.title)}
      </a>
      {t(section.summary)}
    </p>
  );
}

/** An exercise's answer, then each mistake beside its rule. */
export function MarkedPaper({ scope, paper, t }: { scope: Scope; paper: Paper; t: Translate }) {
  const { right, expected, mistakes, answer, language } = paper;
  const text = new Text(paper.text);
  return (
    <>
      <Notice tone={mistakes.length ? 'warning' : 'success'}>
        {t(mistakes.length ? onboardingMessages.tally(right, expected, mistakes.length) : onboardingMessages.perfect)}
      </Notice>
      <div>
        <h3 className="text-xs font-medium text-muted">{t(onboardingMessages.answer)}</h3>
        <TaggedText text={text} spans={answer} language={language} />
      </div>
      {mistakes.map((mistake) => (
        <div key={mistake.start} className="flex flex-col gap-1 border-t pt-3">
          <p className="font-medium">{t(mistake.message)}</p>
          <dl className="flex flex-wrap gap-x-8">
            {[
              { label: onboardingMessages.given, spans: mistake.given },
              { label: onboardingMessages.answer, spans: mistake.expected },
            ].map(({ label, spans }) => (
              <div key={label.en} className="flex items-baseline gap-2">
                <dt className="text-xs text-muted">{t(label)}</dt>
                <dd>
                  <TaggedText text={text} spans={spans} within={mistake} language={language} />
                </dd>
              </div>
            ))}
          </dl>
          <Rule scope={scope} id={mistake.section} t={t} />
        </div>
      ))}
    </>
  );
}
