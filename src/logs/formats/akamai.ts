import { decoded } from './format.ts';
import type { JsonFormat } from './json.ts';

/** DataStream 2. Its headers are form-encoded, and its paths may lack their first slash. */
export const akamai: JsonFormat = {
  name: 'akamai',
  recognises: (entry) => 'reqTimeSec' in entry,
  fields: {
    time: 'reqTimeSec',
    client: 'cliIP',
    host: 'reqHost',
    path: 'reqPath',
    query: 'queryStr',
    status: 'statusCode',
    bytes: ['bytes', 'totalBytes'],
    referrer: 'referer',
    ua: 'UA',
  },
  adjust: (values) => ({
    ...values,
    path: values.path?.replace(/^-$|^\/?/, '/'),
    referrer: decoded(values.referrer),
    ua: decoded(values.ua?.replaceAll('+', ' ')),
  }),
};
