import type { GuidelineData } from './guideline-schema';
import type { Mark } from './spans';

export type TagDefinition = GuidelineData['tags'][number];
export type AttributeDefinition = GuidelineData['attributes'][number];

/** Validated guideline data, indexed. Pages pass `data` to the browser, which builds its own. */
export class Guideline {
  readonly #tags = new Map<string, TagDefinition>();
  readonly #spellings = new Map<string, TagDefinition>();
  readonly #attributes = new Map<string, AttributeDefinition>();
  readonly #tnm?: Record<'strict' | 'loose', RegExp>;

  constructor(readonly data: GuidelineData) {
    for (const tag of data.tags) {
      this.#tags.set(tag.name, tag);
      this.#spellings.set(tag.name.toLowerCase(), tag).set(tag.bratName.toLowerCase(), tag);
      const attribute = data.attributes.find(({ name }) => name === tag.attribute?.name);
      if (attribute) this.#attributes.set(tag.name, attribute);
    }
    const whole = (source: string) => new RegExp(`^(?:${source})$`, 'u');
    if (data.tnm) this.#tnm = { strict: whole(data.tnm.strict), loose: whole(data.tnm.loose) };
  }

  get tags(): TagDefinition[] {
    return this.data.tags;
  }

  get pendingTag(): string {
    return this.data.pendingTag;
  }

  tag(name: string): TagDefinition | undefined {
    return this.#tags.get(name);
  }

  /** The tag that a file means: any letter case, or the brat name. */
  readTag(spelling: string): TagDefinition | undefined {
    return this.#spellings.get(spelling.toLowerCase());
  }

  /** The one attribute with fixed values that a tag has, if any. */
  attributeOf(tag: string): AttributeDefinition | undefined {
    return this.#attributes.get(tag);
  }

  /** The value of a tag's attribute that a file means: any letter case, or an alias. */
  readValue(tag: string, spelling: string): string | undefined {
    const wanted = spelling.toLowerCase();
    const matches = (name: string) => name.toLowerCase() === wanted;
    return this.attributeOf(tag)?.values.find((value) => matches(value.name) || value.aliases.some(matches))?.name;
  }

  /** A mark's certainty, state or type. */
  valueOf(mark: Pick<Mark, 'tag' | 'attributes'>): string | undefined {
    const attribute = this.attributeOf(mark.tag);
    return attribute && mark.attributes[attribute.name];
  }

  priority(tag: string): number {
    return this.tag(tag)?.priority ?? 0;
  }

  /** Whether `words` under `tag` are wholly a TNM stage, loosely one, or neither. */
  tnm(tag: string, words: string): 'strict' | 'loose' | undefined {
    if (!this.#tnm || tag !== this.data.tnm?.tag || words.length > 60) return undefined;
    const bare = words.normalize('NFKC').replace(/\s/g, '');
    return this.#tnm.strict.test(bare) ? 'strict' : this.#tnm.loose.test(bare) ? 'loose' : undefined;
  }

  /** Whether a mark is linked to concepts. TNM stages are not. */
  takesConcepts(mark: Pick<Mark, 'tag' | 'attributes'>, words: string): boolean {
    if (!this.tag(mark.tag)?.concepts) return false;
    return this.valueOf(mark) !== undefined || !this.tnm(mark.tag, words);
  }
}
