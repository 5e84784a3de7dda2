import { LRUCache } from 'lru-cache';
import type { JsonFormat } from './json.ts';

const REQUESTS_KEPT = 20_000;

/** Each line that a function prints repeats its request, so this remembers the requests that it has met. */
export function vercel(): JsonFormat {
  let met: LRUCache<string, true> | undefined;
  return {
    name: 'vercel',
    recognises: (entry) => 'deploymentId' in entry,
    fields: {
      time: ['proxy.timestamp', 'timestamp'],
      client: 'proxy.clientIp',
      host: 'proxy.host',
      path: 'proxy.path',
      status: ['proxy.statusCode', 'statusCode'],
      bytes: 'proxy.responseByteSize',
      referrer: 'proxy.referer',
      ua: 'proxy.userAgent',
    },
    adjust(values, { requestId }) {
      // A build's output has no path, and a refresh in the background has the status -1.
      if (values.path === undefined || values.status === undefined || values.status === '-1') return 'no-request';
      if (typeof requestId !== 'string') return values;
      met ??= new LRUCache({ max: REQUESTS_KEPT });
      if (met.has(requestId)) return 'no-request';
      met.set(requestId, true);
      return values;
    },
  };
}
