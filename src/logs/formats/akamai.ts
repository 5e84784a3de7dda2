import { decoded, given } from './format.ts';
import type { JsonFormat } from './json.ts';

/**
 * DataStream 2. Its headers are form-encoded, and its paths may lack their first slash. An empty field is a dash or is
 * left out, and so is the path of the home page.
 */
export const akamai: JsonFormat = {
  name: 'akamai',
  recognises: (entry) => 'reqTimeSec' in entry,
  fields: {
    time: 'reqTimeSec',
    client: 'cliIP',
    forwardedFor: 'xForwardedFor',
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
    forwardedFor: decoded(values.forwardedFor),
    path: given(values.path).replace(/^\/?/, '/'),
    referrer: decoded(values.referrer),
    ua: decoded(given(values.ua).replaceAll('+', ' ')),
  }),
};
