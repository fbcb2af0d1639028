import { ShokenError } from '@/lib/core/errors';
import type { Guideline } from '@/lib/core/guideline';
import type { Mark } from '@/lib/core/spans';
import { fileMessages } from '@/lib/i18n/formats';
import { clip } from './notice';

export type Label = Pick<Mark, 'tag' | 'attributes'>;

/** A tag with its value folded in, for formats that have no attributes: `D_positive`. */
export function foldLabel(guideline: Guideline, mark: Label): string {
  const value = guideline.valueOf(mark);
  return value ? `${mark.tag}_${value}` : mark.tag;
}

/** Every label that `foldLabel` can give for a tag. */
export function foldedLabels(guideline: Guideline, tag: string): string[] {
  return [tag, ...(guideline.attributeOf(tag)?.values.map(({ name }) => `${tag}_${name}`) ?? [])];
}

const known = new WeakMap<Guideline, Map<string, Label>>();

/** The labels in our own spelling, which nearly every span has. */
function ownLabels(guideline: Guideline): Map<string, Label> {
  let labels = known.get(guideline);
  if (!labels) {
    const all = guideline.tags.flatMap(({ name }) => foldedLabels(guideline, name));
    known.set(guideline, (labels = new Map(all.map((label) => [label, unfold(guideline, label)!]))));
  }
  return labels;
}

function unfold(guideline: Guideline, label: string): Label | undefined {
  const whole = guideline.readTag(label);
  if (whole) return { tag: whole.name, attributes: {} };
  const [, name = '', spelling = ''] = /^(.{1,64})[_:. -](\w+)$/.exec(label) ?? [];
  const tag = guideline.readTag(name)?.name;
  const value = tag && guideline.readValue(tag, spelling);
  return value ? { tag, attributes: { [guideline.attributeOf(tag)!.name]: value } } : undefined;
}

/** What a file's label means: `null` if the user chose to leave it out, `undefined` if it is unknown. */
export function readLabel(guideline: Guideline, label: string, mapping?: Record<string, string | null>) {
  if (!mapping || !Object.hasOwn(mapping, label)) {
    return (
      ownLabels(guideline).get(label) ?? unfold(guideline, label) ?? unfold(guideline, label.normalize('NFKC').trim())
    );
  }
  const target = mapping[label];
  if (!target) return null;
  const meant = unfold(guideline, target);
  if (!meant) throw new ShokenError('unknown-tag', fileMessages.badLabelTarget(clip(label), clip(target)));
  return meant;
}
