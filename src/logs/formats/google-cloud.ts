import { isEntry, type JsonFormat } from './json.ts';

export const googleCloud: JsonFormat = {
  name: 'google-cloud',
  recognises: ({ httpRequest }) => isEntry(httpRequest) && 'requestUrl' in httpRequest,
  fields: {
    time: 'timestamp',
    client: 'httpRequest.remoteIp',
    path: 'httpRequest.requestUrl',
    status: 'httpRequest.status',
    bytes: 'httpRequest.responseSize',
    referrer: 'httpRequest.referer',
    ua: 'httpRequest.userAgent',
  },
  // Whatever is empty or zero is left out.
  adjust: (values) => ({ ...values, status: values.status ?? '0', ua: values.ua ?? '' }),
};
