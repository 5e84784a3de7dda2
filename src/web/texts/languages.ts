import type { Catalog } from '../../messages/catalog.ts';
import type { LintArgs } from '../../messages/codes/lint.ts';
import type { PolicyArgs } from '../../messages/codes/policy.ts';
import type { Wordings } from '../../messages/wording.ts';
import { en } from './en/first-catalog.ts';
import { type PageTexts, page } from './en/page.ts';
import type { ToolTexts } from './en/tools.ts';

export const LANGUAGES = { en: 'English', nb: 'Norsk bokmål', da: 'Dansk' } as const;
export type LanguageCode = keyof typeof LANGUAGES;

/** The library's sentences that the first view can come to show. */
export interface FirstCatalog extends Pick<Catalog, 'errors' | 'crawlers'> {
  findings: Wordings<PolicyArgs & LintArgs>;
}

/** The English texts are the types of the others, so that a missing sentence fails to compile. */
export interface Language {
  code: LanguageCode;
  /** Only a `FirstCatalog` while `tools` is null. */
  catalog: Catalog;
  /** The frame and the first view. */
  page: PageTexts;
  /** The other views. Null until one of them is opened. */
  tools: ToolTexts | null;
}

export const ENGLISH: Language = { code: 'en', catalog: en as Catalog, page, tools: null };

type Loaders<Texts> = Record<LanguageCode, () => Promise<Texts>>;

const PAGES: Loaders<{ page: PageTexts; catalog: FirstCatalog }> = {
  en: async () => ENGLISH,
  nb: () => import('./nb/page.ts'),
  da: () => import('./da/page.ts'),
};

const TOOLS: Loaders<{ tools: ToolTexts; catalog: Catalog }> = {
  en: () => import('./en/tools.ts'),
  nb: () => import('./nb/tools.ts'),
  da: () => import('./da/tools.ts'),
};

export async function loadLanguage(code: LanguageCode, withTools: boolean): Promise<Language> {
  const [first, rest] = await Promise.all([PAGES[code](), withTools ? TOOLS[code]() : null]);
  return { code, catalog: rest?.catalog ?? (first.catalog as Catalog), page: first.page, tools: rest?.tools ?? null };
}
