import { Kbd } from '@/components/ui/button';
import { Card, EmptyState } from '@/components/ui/page';
import { Tagged } from '@/components/ui/tagged';
import type { Guideline } from '@/lib/core/guideline';
import type { ManualSection } from '@/lib/core/manual-schema';
import type { Translate } from '@/lib/i18n/locale';
import { manualMessages } from '@/lib/i18n/manual';
import { SectionBody } from './section-body';

interface Props {
  guideline: Guideline;
  t: Translate;
}

function chaptersOf(sections: ManualSection[]): [ManualSection, ...ManualSection[]][] {
  const chapters: ReturnType<typeof chaptersOf> = [];
  for (const section of sections) {
    const open = chapters.at(-1);
    if (open && !section.chapter) open.push(section);
    else chapters.push([section]);
  }
  return chapters;
}

/** Every tag with its key, leading to its definition. */
export function TagIndex({ guideline, t }: Props) {
  return (
    <Card title={t(manualMessages.tags)}>
      <ul className="grid gap-x-6 gap-y-2 sm:grid-cols-2 xl:grid-cols-4">
        {guideline.tags.map(({ name, key, label }) => {
          const definition = guideline.data.manual?.sections.find(({ tags }) => tags.includes(name));
          return (
            <li key={name} className="flex items-center gap-2">
              <Kbd>{key}</Kbd>
              <Tagged tag={name} />
              <a href={definition && `#${definition.id}`} className={definition && 'link'}>
                {t(label)}
              </a>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

/** The whole manual, a card a chapter, beside its contents. */
export function Manual({ guideline, t }: Props) {
  const chapters = chaptersOf(guideline.data.manual?.sections ?? []);
  if (chapters.length === 0) return <EmptyState title={t(manualMessages.empty)} />;
  return (
    <div className="flex items-start gap-6">
      <div className="flex min-w-0 flex-1 flex-col gap-5">
        {chapters.map((sections) => (
          <Card key={sections[0].id} title={t(sections[0].chapter ?? guideline.data.title)}>
            {sections.map((section) => (
              <section key={section.id} id={section.id} className="scroll-mt-14 border-t pt-3">
                <h3 className="mb-1 font-semibold in-target:text-accent">{t(section.title)}</h3>
                <SectionBody guideline={guideline} section={section} locale={t.locale} />
              </section>
            ))}
          </Card>
        ))}
      </div>
      <nav
        aria-label={t(manualMessages.contents)}
        className="sticky top-14 hidden max-h-[calc(100dvh-4.5rem)] w-60 overflow-y-auto lg:block"
      >
        {chapters.flat().map(({ id, chapter, title }) => (
          <div key={id}>
            {chapter && <p className="mt-2 text-xs font-medium text-muted">{t(chapter)}</p>}
            <a href={`#${id}`} className="block rounded px-2 py-0.5 hover:bg-sunken">
              {t(title)}
            </a>
          </div>
        ))}
      </nav>
    </div>
  );
}
