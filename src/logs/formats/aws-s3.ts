import { type Format, given, patternFormat, QUOTED } from './format.ts';
import { targetOf } from './request.ts';

const S3_ENDPOINT = /(?:^|\.)s3[.-].*amazonaws\.com.*$/;

export const awsS3: Format<string> = patternFormat(
  'aws-s3',
  [
    String.raw`[\da-f]+ \S+ \[(?<time>[^\]]+)\] (?<client>\S+) \S+ \S+ (?<operation>[A-Z\d]+\.\S+) \S+ `,
    String.raw`(?:"(?<path>${QUOTED})"|-) (?<status>\S+) \S+ (?<bytes>\S+)(?: \S+){3} `,
    String.raw`(?:"(?<referrer>${QUOTED})"|-) (?:"(?<ua>${QUOTED})"|-)(?:(?: \S+){5} (?<host>\S+))?`,
  ],
  ({ operation = '', ...values }) => {
    // The rest are uploads, listings and the bucket's own upkeep.
    if (!/^WEBSITE\.|^REST\.(?:GET|HEAD)\.OBJECT$/.test(operation)) return 'no-request';
    const host = given(values.host);
    // At an endpoint that all buckets share, the path starts with the bucket.
    const path = /^s3[.-].*amazonaws/.test(host) ? targetOf(given(values.path)).replace(/^\/[^/]*/, '') : values.path;
    const site = host.replace(S3_ENDPOINT, '');
    return { ...values, path, host: site.includes('.') ? site : '', ua: given(values.ua) };
  },
);
