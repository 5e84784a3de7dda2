import type { ErrorMaker } from '../error.ts';
import { errorMaker } from '../error.ts';
import { quote } from '../quote.ts';
import type { NoArgs, Sentences } from '../wording.ts';

export interface ListErrorArgs {
  'not-a-site': { text: string };
  'site-list-unreadable': { line: number; text: string };
  'site-list-empty': NoArgs;
  'not-a-sitemap': NoArgs;
  'sitemap-cut-short': NoArgs;
  'sitemap-too-large': { limitInMiB: number };
}

export const listErrors: Sentences<ListErrorArgs> = {
  'not-a-site': ({ text }) =>
    `${quote(text)} is not a site's address. Write it like example.com, or in full like https://example.com.`,
  'site-list-unreadable': ({ line, text }) =>
    `Line ${line} of the list, ${quote(text)}, has no site's address. Write it like example.com, or start the line with #.`,
  'site-list-empty': () => 'There is no site in the list.',
  'not-a-sitemap': () => 'This is not a sitemap: neither sitemap XML in UTF-8, a feed, nor a list of whole URLs.',
  'sitemap-cut-short': () => 'The sitemap is damaged, or stops before its end.',
  'sitemap-too-large': ({ limitInMiB }) => `The sitemap is over the limit of ${limitInMiB} MiB once unpacked.`,
};

export const listError: ErrorMaker<ListErrorArgs> = errorMaker(listErrors);
