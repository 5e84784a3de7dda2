import type { ListErrorArgs } from '../en/list-errors.ts';
import type { Sentences } from '../wording.ts';
import { quote } from './words.ts';

export const listErrors: Sentences<ListErrorArgs> = {
  'not-a-site': ({ text }) =>
    `${quote(text)} er ikke adressen til et nettsted. Skriv den som example.com, eller fullt ut som https://example.com.`,
  'site-list-unreadable': ({ line, text }) =>
    `Linje ${line} i listen, ${quote(text)}, har ingen nettstedsadresse. Skriv den som example.com, eller begynn linjen med #.`,
  'site-list-empty': () => 'Det er ingen nettsteder i listen.',
  'not-a-sitemap': () =>
    'Dette er ikke et nettstedskart: verken sitemap-XML i UTF-8, en feed eller en liste med hele URL-er.',
  'sitemap-cut-short': () => 'Nettstedskartet er skadet eller stopper før slutten.',
  'sitemap-too-large': ({ limitInMiB }) => `Nettstedskartet er over grensen på ${limitInMiB} MiB når det er pakket ut.`,
};
