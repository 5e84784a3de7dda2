import type { JsonFormat } from './json.ts';

export const cloudflare: JsonFormat = {
  name: 'cloudflare',
  recognises: (entry) => 'EdgeResponseStatus' in entry,
  fields: {
    time: ['EdgeStartTimestamp', 'EdgeEndTimestamp'],
    client: 'ClientIP',
    host: 'ClientRequestHost',
    path: ['ClientRequestURI', 'ClientRequestPath'],
    status: 'EdgeResponseStatus',
    bytes: 'EdgeResponseBytes',
    referrer: 'ClientRequestReferer',
    ua: 'ClientRequestUserAgent',
  },
  // A Worker's requests and Cloudflare's own are logged beside the visitor's, under the same header.
  adjust: (values, { ClientRequestSource: source = 'eyeball' }) => (source === 'eyeball' ? values : 'no-request'),
};
