export type Field =
  'user-agent' | 'allow' | 'disallow' | 'sitemap' | 'crawl-delay' | 'content-signal' | 'content-usage';

/** Google takes any name that starts with one of these. */
const GOOGLE_PREFIXES: readonly [RegExp, Field][] = [
  [/^user[- ]?agent/i, 'user-agent'],
  [/^allow/i, 'allow'],
  [/^(?:diss?all?ow|diasllow|disallaw)/i, 'disallow'],
  [/^site-?map/i, 'sitemap'],
];

const TWO_WORDS = /^[^ \t]+[ \t]+[^ \t]+$/;

/** What Google makes of a line that the standard rejects. `content` is trimmed and has no comment. */
export function googleField(content: string): { field: Field; separator: number } | null {
  const colon = content.indexOf(':');
  if (colon < 0 && !TWO_WORDS.test(content)) return null;
  const separator = colon < 0 ? content.search(/[ \t]/) : colon;
  const name = content.slice(0, separator);
  const field = GOOGLE_PREFIXES.find(([prefix]) => prefix.test(name))?.[1];
  return field === undefined ? null : { field, separator };
}

/** Each field as it is usually spelt. */
export const FIELD_NAMES: Record<Field, string> = {
  'user-agent': 'User-agent',
  allow: 'Allow',
  disallow: 'Disallow',
  sitemap: 'Sitemap',
  'crawl-delay': 'Crawl-delay',
  'content-signal': 'Content-Signal',
  'content-usage': 'Content-Usage',
};
