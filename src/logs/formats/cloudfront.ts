import { decoded, type Values } from './format.ts';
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
    ua: decoded(values.ua),
  }),
} satisfies JsonFormat;
