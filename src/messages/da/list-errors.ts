import type { ListErrorArgs } from '../en/list-errors.ts';
import type { Sentences } from '../wording.ts';
import { quote } from './words.ts';

export const listErrors: Sentences<ListErrorArgs> = {
  'not-a-site': ({ text }) =>
    `${quote(text)} er ikke adressen på et website. Skriv den som example.com eller helt ud som https://example.com.`,
  'site-list-unreadable': ({ line, text }) =>
    `Linje ${line} på listen, ${quote(text)}, har ingen webadresse. Skriv den som example.com, eller begynd linjen med #.`,
  'site-list-empty': () => 'Der er ingen websites på listen.',
  'not-a-sitemap': () =>
    'Dette er ikke et sitemap: hverken sitemap-XML i UTF-8, et feed eller en liste med hele URL’er.',
  'sitemap-cut-short': () => 'Sitemappet er beskadiget eller stopper før slutningen.',
  'sitemap-too-large': ({ limitInMiB }) => `Sitemappet er over grænsen på ${limitInMiB} MiB, når det er pakket ud.`,
};
