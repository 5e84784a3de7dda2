import { unescape as percentDecode } from 'node:querystring';
import type { SiteAddress } from '../lists/site-address.ts';
import { auditError } from '../messages/en/audit/errors.ts';
import type { Credentials } from './client.ts';

const NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const VALUE = /^[\t -~\u0080-\u00ff]*$/;

/** With their names in lower case. An error never shows a value, or what may be one. */
export function checkedHeaders(headers: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => {
      if (NAME.test(name) && VALUE.test(value)) return [name.toLowerCase(), value];
      throw auditError('bad-header', { name: NAME.test(name) ? name : null });
    }),
  );
}

export function credentialsFor({ origin, login }: SiteAddress, headers: Record<string, string> = {}): Credentials {
  const basic: Record<string, string> =
    login === null ? {} : { authorization: `Basic ${Buffer.from(percentDecode(login)).toString('base64')}` };
  return { origin, headers: { ...basic, ...checkedHeaders(headers) } };
}

const SHORTEST_SECRET = 6;

/** A site may echo a secret into the address that it redirects to. This blanks it wherever such an address is quoted. */
export function withoutSecrets<Report>(report: Report, { headers }: Credentials): Report {
  const secrets = Object.values(headers)
    .flatMap((value) => [value, ...value.split(/[ =;]/)])
    .filter((part) => part.length >= SHORTEST_SECRET)
    .flatMap((part) => [part, encodeURIComponent(part)]);
  if (secrets.length === 0) return report;
  const blanked = (text: string): string => secrets.reduce((rest, secret) => rest.replaceAll(`=${secret}`, '=…'), text);
  // The file and its patch must stay exact.
  const isExact = (key: string): boolean => ['text', 'patch', 'fixedText'].includes(key);
  return JSON.parse(JSON.stringify(report), (key, value) =>
    typeof value === 'string' && !isExact(key) ? blanked(value) : value,
  );
}
