import { isEntry, type JsonFormat } from './json.ts';

export const caddy: JsonFormat = {
  name: 'caddy',
  // Caddy's error log repeats requests, but without a size.
  recognises: (entry) => isEntry(entry.request) && 'uri' in entry.request && 'size' in entry,
  fields: {
    time: 'ts',
    client: ['request.client_ip', 'request.remote_ip', 'request.remote_addr'],
    forwardedFor: 'request.headers.X-Forwarded-For',
    host: 'request.host',
    path: 'request.uri',
    status: 'status',
    bytes: 'size',
    referrer: 'request.headers.Referer',
    ua: 'request.headers.User-Agent',
  },
  // Where headers are logged, one that is missing was not sent.
  adjust: (values, { request }) =>
    isEntry(request) && 'headers' in request ? { ...values, ua: values.ua ?? '' } : values,
  // A request that no handler took has the status 0 too, under the message NOP.
  isAborted: ({ status, msg }) => status === 0 && msg !== 'NOP',
};
