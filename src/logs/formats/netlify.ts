import type { JsonFormat } from './json.ts';

export const netlify: JsonFormat = {
  name: 'netlify',
  recognises: (entry) => 'log_type' in entry && ('site_id' in entry || 'deploy_id' in entry || 'status_code' in entry),
  fields: {
    time: 'timestamp',
    client: 'client_ip',
    path: 'url',
    status: 'status_code',
    bytes: 'response_size',
    referrer: 'referrer',
    ua: 'user_agent',
  },
  // Functions, deploys and the firewall share the drain.
  adjust: (values, entry) => (entry.log_type === 'traffic' ? values : 'no-request'),
};
