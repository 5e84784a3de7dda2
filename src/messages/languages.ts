import type { Catalog, FirstCatalog } from './catalog.ts';
import type { PageTexts } from './en/web/page.ts';
import type { ToolTexts } from './en/web/tools.ts';

/** The page's frame and its first view. */
interface FirstView {
  page: PageTexts;
  catalog: FirstCatalog;
}

/** A language loads in parts. The English texts are the types of the others, so a missing sentence fails to compile. */
interface LanguageParts {
  name: string;
  catalog(): Promise<Catalog>;
  firstView(): Promise<FirstView>;
  otherViews(): Promise<{ tools: ToolTexts }>;
}

export type LanguageCode = 'en' | 'nb' | 'da';

export const LANGUAGES: Record<LanguageCode, LanguageParts> = {
  en: {
    name: 'English',
    catalog: async () => (await import('./en/index.ts')).en,
    firstView: () => import('./en/web/page.ts'),
    otherViews: () => import('./en/web/tools.ts'),
  },
  nb: {
    name: 'Norsk bokmål',
    catalog: async () => (await import('./nb/index.ts')).nb,
    firstView: () => import('./nb/web/page.ts'),
    otherViews: () => import('./nb/web/tools.ts'),
  },
  da: {
    name: 'Dansk',
    catalog: async () => (await import('./da/index.ts')).da,
    firstView: () => import('./da/web/page.ts'),
    otherViews: () => import('./da/web/tools.ts'),
  },
};
