import type { JsonFormat } from './json.ts';

export const traefik: JsonFormat = {
  name: 'traefik',
  recognises: (entry) => 'DownstreamStatus' in entry,
  fields: {
    time: ['StartUTC', 'StartLocal', 'time'],
    client: ['ClientHost', 'ClientAddr'],
    host: ['RequestHost', 'RequestAddr'],
    path: 'RequestPath',
    status: 'DownstreamStatus',
    bytes: 'DownstreamContentSize',
    referrer: 'request_Referer',
    ua: 'request_User-Agent',
  },
  // Traefik drops headers unless it is told to keep them.
  adjust: (values) => (values.ua === 'REDACTED' ? { ...values, ua: undefined } : values),
};
