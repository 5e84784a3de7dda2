import type { FamilyKind, UrlFamily } from '../../model/log-report.ts';
import { count, joined, names } from './words.ts';

/** A family of URLs, with its path and keys ready to be shown. */
export type ShownFamily = Pick<UrlFamily, 'kind' | 'path' | 'pages' | 'keys' | 'urls' | 'exact'>;

const inBrackets = (keys: string[]): string => (keys.length === 0 ? '' : ` (${joined(keys)})`);

const CAUSES: Record<FamilyKind, (keys: string[]) => string> = {
  filters: (keys) =>
    keys.length === 0 ? 'filters and sorting' : `the ${keys.length === 1 ? 'filter' : 'filters'} ${joined(keys)}`,
  joined: (keys) => (keys.length === 0 ? 'combinations of tags' : `combinations of values in ${joined(keys)}`),
  session: (keys) => `session ids in the address${inBrackets(keys)}`,
  revisions: (keys) => `old revisions and comparisons between them${inBrackets(keys)}`,
  calendar: (keys) => `a calendar without end${inBrackets(keys)}`,
  copies: (keys) => `values that change nothing on the page${inBrackets(keys)}`,
  parameters: (keys) => `the parameters ${joined(keys)}`,
  values: (keys) => (keys.length === 0 ? 'a part of the address with many values' : `many values of ${joined(keys)}`),
};

const about = (exact: boolean): string => (exact ? '' : 'about ');
const place = ({ pages, path }: ShownFamily): string => (pages > 1 ? `${count(pages, 'page')} under ${path}` : path);
const origin = (family: ShownFamily): string => `${place(family)}, made by ${CAUSES[family.kind](family.keys)}`;
const variants = (family: ShownFamily): string =>
  `${about(family.exact)}${count(family.urls, 'variant')} of ${origin(family)}`;

/** What the log report says of crawl traps, and of families of URLs that only look like them. */
export const trapWords = {
  title: 'Crawl traps',
  meaning: 'A crawl trap is a page with so many addresses that crawlers fetch much the same content again and again.',
  /** `percent` is 0 for less than one. `bytes` is null where the log has no sizes. */
  cost: (family: ShownFamily, percent: number, bytes: string | null) =>
    `${percent === 0 ? 'Less than 1' : `${family.exact ? '' : 'About '}${percent}`}% of crawlers' requests${bytes === null ? '' : ` (${bytes})`} went to ${variants(family)}.`,
  saving: (rules: number) =>
    rules === 1 ? 'This rule would have saved them.' : `These ${rules} rules would have saved them.`,
  sparesList: (rules: number, listed: number) =>
    listed === 1
      ? `${rules === 1 ? 'It closes' : 'They close'} neither the listed page nor any page that a visitor came to from search or an AI answer.`
      : `${rules === 1 ? 'It closes' : 'They close'} none of the ${count(listed, 'listed page')}, and no page that a visitor came to from search or an AI answer.`,
  sparesVisited: (rules: number) =>
    `${rules === 1 ? 'It closes' : 'They close'} no page that a visitor came to from search or an AI answer.`,
  closed: 'Your robots.txt closes these addresses already, so no new rule is needed.',
  example: 'Example',
  rulesFor: (path: string) => `Rules for ${path}`,
  disobeying: (crawlers: string[]) =>
    crawlers.length === 1
      ? `${names(crawlers)} may not obey: it broke a rule in these logs, or its vendor says that it may.`
      : `${names(crawlers)} may not obey: they broke a rule in these logs, or their vendors say that they may.`,
  unnamed: (requests: number, exact: boolean) =>
    `Clients that are no known crawler made ${about(exact)}${count(requests, 'more request')} here, and robots.txt is unlikely to stop them.`,
  noList: 'The rules were checked only against these logs. A list of your pages makes the check surer.',
  partialList: (sitemaps: number, first: string) =>
    `The list lacks pages, since ${count(sitemaps, 'sitemap')} could not be read, such as ${first}. No rule was checked against those pages.`,
  addRules: 'A trap is closed once its rules stand in every group of your robots.txt.',
  enforceForAi:
    "To stop an AI crawler that does not obey, refuse it these addresses with robotsproof's guard in a JavaScript app, or with a rule at Cloudflare.",
  enforceForOthers: (crawlers: string[]) => `To stop ${names(crawlers)}, add a rule of your own at your server or CDN.`,
  enforceForUnnamed:
    'To stop clients that are no known crawler, set a rate limit or a challenge for these addresses at your server or CDN.',
  suspects: {
    title: 'Addresses with many variants',
    meaning: 'No rule is proposed for these.',
    reasons: {
      'may-be-pages': (family: ShownFamily) =>
        `Crawlers fetched ${variants(family)}. They may be real pages: the log cannot tell.`,
      'has-pages': (family: ShownFamily) =>
        `Crawlers fetched ${variants(family)}. A rule for them would also close an address that is listed, is visited or looks like a page.`,
      unnamed: (family: ShownFamily) =>
        `Other clients fetched many variants of ${origin(family)}. Hardly any known crawler did, so a rule would save nothing.`,
    },
    more: (families: number) => `The logs have ${count(families, 'more such group')} of addresses.`,
  },
};
