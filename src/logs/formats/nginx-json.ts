import type { JsonFormat } from './json.ts';

/** There is no standard, but keys mostly copy nginx's variables. Any other JSON is tried as this. */
export const nginxJson = {
  name: 'json',
  recognises: () => true,
  fields: {
    time: ['time_iso8601', 'time_local', 'msec', 'time', 'timestamp', '@timestamp', 'ts'],
    client: ['remote_addr', 'client_ip', 'remote_ip', 'ip'],
    forwardedFor: ['http_x_forwarded_for', 'x_forwarded_for'],
    host: ['host', 'http_host', 'server_name', 'vhost'],
    // nginx decodes and rewrites $uri, so that comes late.
    path: ['request_uri', 'request', 'url', 'uri', 'path'],
    query: ['args', 'query_string', 'request_query'],
    status: ['status', 'status_code'],
    bytes: ['body_bytes_sent', 'bytes_sent', 'bytes', 'size'],
    referrer: ['http_referer', 'http_referrer', 'referer', 'referrer'],
    ua: ['http_user_agent', 'user_agent', 'userAgent', 'ua'],
  },
  adjust: (values) => (values.path === undefined || values.status === undefined ? null : values),
} satisfies JsonFormat;
