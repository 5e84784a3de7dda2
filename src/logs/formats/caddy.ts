import { countOf, fieldsOf, type JsonFormat, textOf } from './json.ts';
import { jsonTime } from './time.ts';

export const caddy: JsonFormat = {
  name: 'caddy',
  read(entry) {
    // Caddy's own messages may share the stream, and its error log repeats requests.
    if (entry.size === undefined) return 'level' in entry && 'msg' in entry ? 'no-request' : null;
    const request = fieldsOf(entry.request);
    if (typeof request.uri !== 'string') return null;
    if (request.headers === undefined) return 'no-user-agent';
    const headers = fieldsOf(request.headers);
    return {
      time: jsonTime(entry.ts),
      host: textOf(request.host),
      address: textOf(request.client_ip ?? request.remote_ip ?? request.remote_addr),
      forwardedFor: textOf(headers['X-Forwarded-For']),
      target: request.uri,
      status: countOf(entry.status),
      bytes: countOf(entry.size),
      userAgent: textOf(headers['User-Agent']),
    };
  },
};
