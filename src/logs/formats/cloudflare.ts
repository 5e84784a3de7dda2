import { countOf, type JsonFormat, textOf } from './json.ts';
import { jsonTime } from './time.ts';

export const cloudflare: JsonFormat = {
  name: 'cloudflare',
  read(entry) {
    if (!('EdgeResponseStatus' in entry)) return null;
    // A Worker's requests and Cloudflare's own are logged beside the visitor's, under the same header.
    if (entry.ClientRequestSource !== undefined && entry.ClientRequestSource !== 'eyeball') return 'no-request';
    if (typeof entry.ClientRequestUserAgent !== 'string') return 'no-user-agent';
    const target = entry.ClientRequestURI ?? entry.ClientRequestPath;
    if (typeof target !== 'string') return 'unreadable';
    return {
      time: jsonTime(entry.EdgeStartTimestamp ?? entry.EdgeEndTimestamp),
      host: textOf(entry.ClientRequestHost),
      address: textOf(entry.ClientIP),
      forwardedFor: '',
      target,
      status: countOf(entry.EdgeResponseStatus),
      bytes: countOf(entry.EdgeResponseBytes ?? 0),
      userAgent: entry.ClientRequestUserAgent,
    };
  },
};
