import type { JsonFormat } from './json.ts';

/** The owner writes the format. This is the one that most guides give. */
export const fastly: JsonFormat = {
  name: 'fastly',
  recognises: (entry) => 'response_status' in entry && 'url' in entry,
  fields: {
    time: 'timestamp',
    client: 'client_ip',
    host: 'host',
    path: 'url',
    status: 'response_status',
    bytes: 'response_body_size',
    referrer: 'request_referer',
    ua: 'request_user_agent',
  },
  // A shield logs again what an edge has passed on.
  adjust: (values, entry) => (entry.fastly_is_edge === false ? 'no-request' : values),
};
