import type { Catalog } from '../../messages/catalog.ts';
import { en } from '../../messages/en/index.ts';
import { type PageTexts, page } from './en/page.ts';
import type { ToolTexts } from './en/tools.ts';

export const LANGUAGES = { en: 'English', nb: 'Norsk bokmål', da: 'Dansk' } as const;
export type LanguageCode = keyof typeof LANGUAGES;

/** The English texts are the types of the others, so that a missing sentence fails to compile. */
export interface Language {
  code: LanguageCode;
  catalog: Catalog;
  /** The frame and the first view. */
  page: PageTexts;
  /** The other views. Null until one of them is opened. */
  tools: ToolTexts | null;
}

export const ENGLISH: Language = { code: 'en', catalog: en, page, tools: null };

type Loaders<Texts> = Record<LanguageCode, () => Promise<Texts>>;

const PAGES: Loaders<Pick<Language, 'page' | 'catalog'>> = {
  en: async () => ENGLISH,
  nb: async () => ENGLISH,
  da: async () => ENGLISH,
};

const TOOLS: Loaders<{ tools: ToolTexts }> = {
  en: () => import('./en/tools.ts'),
  nb: () => import('./en/tools.ts'),
  da: () => import('./en/tools.ts'),
};

export async function loadLanguage(code: LanguageCode, withTools: boolean): Promise<Language> {
  const [first, rest] = await Promise.all([PAGES[code](), withTools ? TOOLS[code]() : null]);
  return { code, catalog: first.catalog, page: first.page, tools: rest?.tools ?? null };
}
