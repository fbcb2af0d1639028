export const LOCALES = ['ja', 'en'] as const;
export type Locale = (typeof LOCALES)[number];

/** One message in both languages. A missing translation is a type error. */
export type Localized = Record<Locale, string>;

/** The shape of a file of messages: fixed ones, functions of their values, and groups of either. */
export interface Messages {
  [key: string]: Localized | ((...values: never[]) => Localized) | Messages;
}

export type Translate = ((message: Localized) => string) & { locale: Locale };

export function translator(locale: Locale): Translate {
  return Object.assign((message: Localized) => message[locale], { locale });
}

/** The message for a name that comes from data. A name that has none stands for itself. */
export function nameIn(messages: Record<string, Localized>, name: string): Localized {
  return Object.hasOwn(messages, name) ? messages[name]! : { ja: name, en: name };
}
