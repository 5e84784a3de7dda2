import { RobotsproofError } from '../error.ts';
import { quote, visible } from '../quote.ts';
import type { Sentences } from '../wording.ts';
import { didYouMean, joined } from './words.ts';

/** Why logs could not be analysed. Only Node reads logs, so these are not part of the translated catalog. */
export interface LogErrorArgs {
  'log-empty': { logs: string[] };
  'log-unknown-format': { log: string; sample: string };
  'log-not-text': { log: string; format: string };
  'log-no-user-agent': { log: string };
  'log-broken-gzip': { log: string; detail: string };
  'log-no-such-host': { host: string; hosts: string[] };
  'log-bad-since': { value: string };
  'ranges-unreadable': { source: string; detail: string };
  'ranges-unknown-crawler': { name: string; suggestion: string | null };
  'proxy-unreadable': { value: string };
}

export const logErrors: Sentences<LogErrorArgs> = {
  'log-empty': ({ logs }) => `There is no request in ${logs.length === 1 ? visible(joined(logs)) : 'any of the logs'}.`,
  'log-unknown-format': ({ log, sample }) =>
    `The format of ${visible(log)} is unknown. It starts with ${quote(sample)}. Give a combined log of nginx or Apache, Caddy's JSON log, or Cloudflare's JSON lines with ClientRequestURI, ClientRequestUserAgent, EdgeResponseStatus and EdgeStartTimestamp.`,
  'log-not-text': ({ log, format }) =>
    `The format of ${visible(log)} is ${format}, which cannot be read. Give it as plain UTF-8 text, or gzipped.`,
  'log-no-user-agent': ({ log }) =>
    `There is no User-Agent field in ${visible(log)}, so crawlers cannot be told from visitors. Switch nginx or Apache to the "combined" format, keep the header in Caddy's log, or add ClientRequestUserAgent to Cloudflare's.`,
  'log-broken-gzip': ({ log, detail }) => `Cannot unpack ${visible(log)}: it is cut short or damaged (${detail}).`,
  'log-no-such-host': ({ host, hosts }) =>
    `No request in the logs is for ${quote(host)}. They are for hosts such as ${joined(hosts.map(quote))}. Name the site's own as the host.`,
  'log-bad-since': ({ value }) =>
    `${quote(value)} is not a date such as 2026-12-24, or a time such as 2026-12-24T18:00+01:00.`,
  'ranges-unreadable': ({ source, detail }) =>
    `Cannot read address ranges from ${visible(source)}: ${visible(detail)}.`,
  'ranges-unknown-crawler': ({ name, suggestion }) =>
    `Address ranges were given for ${quote(name)}, which is no known crawler or operator.${didYouMean(suggestion)}`,
  'proxy-unreadable': ({ value }) => `The proxy ${quote(value)} is not an address or a range such as 198.51.100.0/24.`,
};

/** Logs that cannot be analysed. */
export class LogError<Code extends keyof LogErrorArgs = keyof LogErrorArgs> extends RobotsproofError<Code> {
  override readonly name = 'LogError';

  constructor(code: Code, args: LogErrorArgs[Code]) {
    super({ code, args: args as never, message: logErrors[code](args) });
  }
}
