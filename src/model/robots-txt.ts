export const DIALECTS = ['rfc9309', 'google', 'bing', 'yandex'] as const;

/** How a file is read: by the standard, or as one search engine does. */
export type Dialect = (typeof DIALECTS)[number];

/** What is sometimes served or saved in the place of a robots.txt. */
export type ForeignFormat = 'HTML' | 'XML' | 'JSON' | 'RTF' | 'PDF' | 'ZIP' | 'gzip';
