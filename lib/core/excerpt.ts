import { contextOf } from './sentences';
import { overlapping, type Mark } from './spans';
import { Text, type Extent } from './text';

/** A place in its sentence. Offsets count from the start of `text`. */
export interface Excerpt {
  text: string;
  focus: Extent;
  /** The spans that `focus` touches. */
  marks: Mark[];
}

const LONGEST = 400;

/** The sentence around `focus` and those of the sorted `spans` that it touches. */
export function excerptOf(text: Text, spans: readonly Mark[], focus: Extent): Excerpt {
  const touched = overlapping(spans, focus);
  const whole = {
    start: Math.max(focus.start - LONGEST, Math.min(focus.start, touched[0]?.start ?? Infinity)),
    end: Math.min(focus.start + LONGEST, Math.max(focus.end, touched.at(-1)?.end ?? 0)),
  };
  const context = contextOf(text, whole);
  const base = whole.start - new Text(context.before).length;
  const shifted = ({ start, end }: Extent) => ({
    start: Math.max(whole.start, start) - base,
    end: Math.min(whole.end, end) - base,
  });
  return {
    text: context.before + context.text + context.after,
    focus: shifted(focus),
    marks: overlapping(touched, whole).map(({ tag, attributes, concepts, noneFits, ...extent }) => ({
      ...shifted(extent),
      tag,
      attributes,
      concepts,
      noneFits,
    })),
  };
}
