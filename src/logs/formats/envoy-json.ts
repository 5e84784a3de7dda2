import { given } from './format.ts';
import type { JsonFormat } from './json.ts';

const WITH_PORT = /^(?:\[(.*)\]|([\d.]+)):\d+$/;

/** Envoy Gateway's default, whose keys are the headers' names, and Istio's, which has underscores in them. */
export const envoyJson: JsonFormat = {
  name: 'envoy',
  recognises: (entry) => 'response_code' in entry && 'start_time' in entry,
  fields: {
    time: 'start_time',
    client: 'downstream_remote_address',
    forwardedFor: ['x-forwarded-for', 'x_forwarded_for'],
    host: [':authority', 'authority'],
    path: ['x-envoy-origin-path', 'path'],
    status: 'response_code',
    bytes: 'bytes_sent',
    referrer: ['referer', 'referrer'],
    ua: ['user-agent', 'user_agent'],
  },
  adjust(values) {
    // A TCP connection is logged in the same format, with neither a path nor a status.
    if (given(values.path) === '' && Number(given(values.status)) === 0) return 'no-request';
    if (values.path === undefined) return null;
    // Envoy can be set to leave out what is empty.
    return Object.assign(values, { client: values.client?.replace(WITH_PORT, '$1$2'), ua: values.ua ?? '' });
  },
};
