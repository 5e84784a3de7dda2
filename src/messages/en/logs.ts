import { quote, visible } from '../quote.ts';
import { count, joined } from './words.ts';

/** The sentences of the log report. Only the command line shows them, so they are not in the translated catalog. */
export const logWords = {
  title: 'Crawlers in the access logs',
  scope: (requests: number, logs: string[], period: string) =>
    `${count(requests, 'request')} in ${logs.length > 3 ? count(logs.length, 'log') : joined(logs.map(visible))}, ${period} UTC.`,
  nothingInScope: 'No request is left to report on.',
  totals: (requests: number, disallowed: number, refused: number) =>
    `${count(requests, 'request')} came under a known crawler's name: ${amount(disallowed)} for disallowed paths, and ${amount(refused)} allowed but refused by the server.`,
  impostors: (requests: number) => `Impostors sent another ${count(requests, 'request')}.`,
  noCrawlers: 'No known crawler made a request.',
  judged: (source: string) =>
    `Every request is judged by today's file (${visible(source)}), whatever it said at the time.`,
  noRules: 'That file has no rules, so no request counts as disallowed.',
  mayIgnore: 'Its vendor says that it may ignore robots.txt. "robotsproof export" enforces a whole-site block.',
  sinceHint: 'If the rules have changed, --since leaves out earlier requests.',
  claimed: "Crawlers are claimed, not verified: anyone can send a crawler's header. --verify checks the addresses.",
  impostorMeaning:
    "An impostor's address is not among those that the vendor uses today. In an old log it may be one that the vendor has given up.",
  failedSource: (source: string, detail: string) =>
    `The address ranges at ${visible(source)} could not be read: ${visible(detail)}.`,
  beforeSince: (requests: number, since: string) => `Left out: ${count(requests, 'request')} from before ${since} UTC.`,
  otherHosts: (requests: number, host: string) =>
    `Left out: ${count(requests, 'request')} for hosts other than ${visible(host)}.`,
  auditProbes: (requests: number) =>
    `Left out: ${count(requests, 'request')} by robotsproof's own audits, which borrow crawlers' headers.`,
  severalHosts: (hosts: string[]) =>
    `The logs cover several hosts, such as ${joined(hosts.map(quote))}, and all are judged by this one file. Choose one with --host.`,
  unreadable: (lines: number, log: string, line: number, text: string) =>
    `${count(lines, 'line')} could not be read. The first is line ${line} of ${visible(log)}: ${quote(text)}`,
  doubts: {
    proxy: "The log holds a proxy's address, not the sender's. Have the server log the forwarded address.",
    'likely-proxy': "No crawler of any vendor passed, so the log probably holds a proxy's addresses.",
    'lookup-failed': 'A look-up failed.',
    'lookup-limit': 'There were too many different addresses to look up.',
    'no-method': 'There are no address ranges and no reverse DNS to check against.',
    'no-address': 'The log holds no IP address, or one with its end zeroed for privacy.',
  },
  disallowed: (requests: number, served: number) => `${count(requests, 'request')}, ${amount(served)} of them served`,
  brokenRule: (requests: number, line: number, pattern: string, example: string, assumed: boolean) =>
    `${amount(requests)} against line ${line}, Disallow: ${pattern} (${assumed ? 'assumed to apply; ' : ''}such as ${example})`,
  moreRules: (rules: number) => `and ${count(rules, 'more rule')}`,
  refused: (requests: number, statuses: string) => `${count(requests, 'allowed request')}: ${statuses}`,
  lowerBounds: 'Too many different paths to count each: these are lower bounds.',
  noFrequentPath: 'Too many different paths to count each, and none stands out.',
  robotsNotAsked: 'not asked for',
  robotsAnswered: (statuses: string, last: string, status: number) => `${statuses}; last on ${last}, with ${status}`,
  robotsMissing: 'A crawler takes that answer to mean that there are no rules.',
  robotsUnreachable: 'A crawler takes that answer to mean that the whole site is closed.',
  unknownBots: 'Frequent bots that the registry lacks',
  overview: 'Crawlers',
  details: 'What each crawler did',
  figures: 'Show the figures',
  chart: 'Requests by day and purpose',
  chartCut: (days: number) => `The chart shows the last ${count(days, 'day')}.`,
};

export function amount(value: number): string {
  return value.toLocaleString('en');
}
