import type { JsonFormat } from './json.ts';

/** The logging API's entries. Logs that are forwarded as JSON have names in capitals. */
export const bunnyJson: JsonFormat = {
  name: 'bunny',
  recognises: (entry) =>
    ('pullZoneId' in entry && 'statusCode' in entry) || ('PullZoneId' in entry && 'Status' in entry),
  fields: {
    time: ['timestamp', 'Timestamp'],
    client: ['remoteIp', 'RemoteIp'],
    host: ['host', 'Host'],
    path: ['url', 'path', 'PathAndQuery'],
    status: ['statusCode', 'Status'],
    bytes: ['bytesSent', 'BytesSent'],
    referrer: ['referer', 'Referer'],
    ua: ['userAgent', 'UserAgent'],
  },
  // The URL may be null, and a header that was not sent may be left out.
  adjust: (values, { path }) => ({
    ...values,
    path: values.path === '' && typeof path === 'string' ? path : values.path,
    ua: values.ua ?? '',
  }),
};
