import type { ChangeSummary } from '../../model/change.ts';
import { count, joined, names } from './words.ts';

type Counts = Record<'urls' | 'requests', number | null>;

/** The words of a comparison as text or Markdown, beside the sentences for each change that the page shares. */
export const comparisonWords = {
  total: (changes: number, isComplete: boolean): string =>
    isComplete
      ? `${count(changes, 'change')}.`
      : `${count(changes, 'change')} found. The rules are too intricate to prove that there are no more.`,
  effect: ({ after, wholeSite, stillOpen }: ChangeSummary): string => {
    const isOpened = after === 'allowed';
    if (stillOpen !== undefined) return 'Nearly all of the site closes to';
    if (wholeSite) return isOpened ? 'The site opens to' : 'The whole site closes to';
    return isOpened ? 'Paths open to' : 'Paths close to';
  },
  crawlers: (agents: string[]): string => names(agents),
  example: 'Example',
  stillOpen: 'Still open',
  before: 'Before',
  after: 'After',
  hits: ({ requests, urls }: Counts): string =>
    joined([
      ...(requests === null ? [] : [count(requests, 'request')]),
      ...(urls === null ? [] : [count(urls, 'listed URL')]),
    ]),
  cost: (hits: Counts, { requests, urls }: Counts): string => {
    const share = (part: number | null, whole: string): string => `${(part ?? 0).toLocaleString('en')} of ${whole}`;
    const shares = [
      ...(requests === null
        ? []
        : [share(hits.requests, count(requests, 'request by a known crawler', 'requests by known crawlers'))]),
      ...(urls === null ? [] : [share(hits.urls, count(urls, 'listed URL'))]),
    ];
    return `The verdict changes on ${joined(shares)}.`;
  },
  hitsLabel: 'Hits',
  suchAs: 'such as',
  notShown: (changes: number): string => `Not shown here: ${count(changes, 'more change')}.`,
};
