import type { Purpose } from '../../model/crawler.ts';

/** All that the page's first view says about crawlers. */
export type PurposeWords = Record<Purpose, { name: string; costOfBlocking: string }>;

export const purposeWords: PurposeWords = {
  search: { name: 'Search engines', costOfBlocking: 'Your pages drop out of that search engine and its AI answers.' },
  'ai-search': { name: 'AI search', costOfBlocking: 'AI answers stop citing and linking to your pages.' },
  'ai-user': {
    name: 'AI fetchers for a user',
    costOfBlocking: 'An assistant cannot open your page when someone asks it to. Some fetch it anyway.',
  },
  'ai-training': {
    name: 'AI training',
    costOfBlocking: 'Nothing in search. Only Google-Extended also costs citations, in Gemini.',
  },
  archive: { name: 'Archives', costOfBlocking: 'Your pages are left out of public archives of the web.' },
  ads: { name: 'Advertising', costOfBlocking: 'Ads that lead to your pages, or stand on them, may stop working.' },
  preview: { name: 'Link previews', costOfBlocking: 'Shared links lose their picture and summary.' },
  seo: { name: 'SEO tools', costOfBlocking: 'Those tools see less of your site. Search is not affected.' },
  other: {
    name: 'Other',
    costOfBlocking: 'Other tools cannot read your pages. Some you may have hired, such as site search.',
  },
};
