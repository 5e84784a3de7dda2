/** How a file is read: by the standard, or by Google's parser. */
export type Dialect = 'rfc9309' | 'google';

export const DIALECTS: readonly Dialect[] = ['rfc9309', 'google'];

/** What is sometimes served or saved in the place of a robots.txt. */
export type ForeignFormat = 'HTML' | 'XML' | 'JSON' | 'RTF' | 'PDF' | 'ZIP' | 'gzip';
