import { decoded, type Format, patternFormat, type Values } from './format.ts';
import type { JsonFormat } from './json.ts';

/** Its values are percent-encoded once more than the request had them. `cs(Host)` is not the site's host. */
export const cloudfront = {
  name: 'cloudfront',
  recognises: (entry) => 'cs-uri-stem' in entry,
  fields: {
    date: 'date',
    time: ['time', 'timestamp(ms)', 'timestamp'],
    client: 'c-ip',
    forwardedFor: 'x-forwarded-for',
    host: 'x-host-header',
    path: 'cs-uri-stem',
    query: 'cs-uri-query',
    status: 'sc-status',
    bytes: 'sc-bytes',
    referrer: 'cs(Referer)',
    ua: 'cs(User-Agent)',
  },
  adjust: (values): Values => ({
    ...values,
    date: values.time?.includes(':') ? values.date : undefined,
    forwardedFor: decoded(values.forwardedFor),
    path: decoded(values.path),
    query: decoded(values.query),
    // Older logs have `%2520` for a space.
    ua: decoded(values.ua?.includes('%2520') ? decoded(values.ua) : values.ua),
  }),
} satisfies JsonFormat;

const CELL = String.raw`[^\t]*`;

/**
 * Rows that lost their `#Fields` line when they were filtered or joined. The standard columns keep their order, and new
 * ones are added at the end, so an older row is only shorter.
 */
export const cloudfrontRows: Format<string> = patternFormat(
  cloudfront.name,
  [
    String.raw`(?<date>\d{4}-\d\d-\d\d)\t(?<time>[\d:]+)\t[\w-]+\t(?<bytes>\d+|-)\t(?<client>${CELL})\t[A-Z-]+\t${CELL}`,
    String.raw`\t(?<path>${CELL})\t(?<status>\d+)\t(?<referrer>${CELL})\t(?<ua>${CELL})(?:\t(?<query>${CELL}))?`,
    String.raw`(?:(?:\t${CELL}){3}\t(?<host>${CELL})(?:(?:\t${CELL}){3}\t(?<forwardedFor>${CELL}))?)?`,
  ],
  cloudfront.adjust,
);
