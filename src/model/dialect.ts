/** How a file is read: by the standard, or by Google's parser. */
export type Dialect = 'rfc9309' | 'google';

export const DIALECTS: readonly Dialect[] = ['rfc9309', 'google'];
