import type { JsonFormat } from './json.ts';

export const azureFrontDoor: JsonFormat = {
  name: 'azure-front-door',
  recognises: ({ category }) => typeof category === 'string' && /^FrontDoor/i.test(category),
  fields: {
    time: 'time',
    // Anyone can set clientIp, through X-Forwarded-For.
    client: ['properties.socketIp', 'properties.clientIp'],
    forwardedFor: 'properties.clientIp',
    host: 'properties.hostName',
    path: 'properties.requestUri',
    status: 'properties.httpStatusCode',
    bytes: 'properties.responseBytes',
    referrer: ['properties.referer', 'properties.referrer'],
    ua: 'properties.userAgent',
  },
  // The firewall and the health probes have categories of their own.
  adjust: (values, { category }) => (String(category).endsWith('AccessLog') ? values : 'no-request'),
};
