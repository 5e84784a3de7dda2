import { errorMaker, RobotsproofError } from '../error.ts';
import { quote, visible } from '../quote.ts';
import type { Sentences } from '../wording.ts';
import { didYouMean, joined } from './words.ts';

/** Why logs could not be analysed. */
export interface LogErrorArgs {
  'log-empty': { logs: string[] };
  /** `sample` keeps only the shape of a line. */
  'log-unknown-format': { log: string; sample: string };
  'log-not-text': { log: string; format: string };
  'not-a-log': { log: string };
  'log-no-user-agent': { log: string };
  'log-broken-gzip': { log: string; detail: string };
  'log-broken-zip': { log: string; detail: string };
  'log-zip-too-large': { log: string; limitInMiB: number };
  'log-format-incomplete': { variable: string };
  'log-unknown-field': { name: string; fields: string[] };
  'log-field-not-found': { place: string };
  'log-no-such-host': { host: string; hosts: string[] };
  'log-list-too-long': { most: number };
  'log-bad-since': { value: string };
  'ranges-unreadable': { source: string; detail: string };
  'ranges-unknown-crawler': { name: string; suggestion: string | null };
  'proxy-unreadable': { value: string };
}

export const logErrors: Sentences<LogErrorArgs> = {
  'log-empty': ({ logs }) => `There is no request in ${logs.length === 1 ? visible(joined(logs)) : 'any of the logs'}.`,
  'log-unknown-format': ({ log, sample }) =>
    `The format of ${visible(log)} is unknown. With its data masked, it starts with ${quote(sample)}. If it is an access log, describe it: as text with --log-format '$remote_addr [$time_local] "$request" $status "$http_user_agent"', or as JSON with --field ua=request.headers.ua, and likewise for time, path and status.`,
  'log-not-text': ({ log, format }) =>
    `The format of ${visible(log)} is ${format}, which cannot be read. Give it as plain UTF-8 text, gzipped, or in a ZIP.`,
  'not-a-log': ({ log }) =>
    `${visible(log)} is not an access log. Choose the text files in which your server or CDN lists each request. They are often called access.log, and may end in .gz.`,
  'log-no-user-agent': ({ log }) =>
    `There is no User-Agent field in ${visible(log)}, so crawlers cannot be told from visitors. Have the server log that header: nginx and Apache do in the "combined" format, while Traefik, HAProxy and most CDNs must be told to. If JSON has it under a name of its own, say where, as in --field ua=request.headers.ua.`,
  'log-broken-gzip': ({ log, detail }) => `Cannot unpack ${visible(log)}: it is cut short or damaged (${detail}).`,
  'log-broken-zip': ({ log, detail }) =>
    `Cannot unpack ${visible(log)}: it is cut short, damaged or locked with a password (${visible(detail)}).`,
  'log-zip-too-large': ({ log, limitInMiB }) =>
    `The ZIP in ${visible(log)} is over ${limitInMiB} MiB, which is the limit for one that comes as a stream. Give it as a file.`,
  'log-format-incomplete': ({ variable }) =>
    `The log format lacks ${variable}, which a report needs. Give it as nginx's log_format does, and in a shell put it in single quotes.`,
  'log-unknown-field': ({ name, fields }) =>
    `There is no field called ${quote(name)}. The fields are ${joined(fields)}.`,
  'log-field-not-found': ({ place }) => `No JSON entry in the logs has ${quote(place)}. Check the place of that field.`,
  'log-no-such-host': ({ host, hosts }) =>
    `No request in the logs is for ${quote(host)}. They are for hosts such as ${joined(hosts.map(quote))}. Name the site's own as the host.`,
  'log-list-too-long': ({ most }) =>
    `The list has over ${most.toLocaleString('en')} pages, which is the limit. Give the sitemaps of a part of the site.`,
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
    super(errorMaker(logErrors)(code, args));
  }
}
