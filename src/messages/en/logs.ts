import { quote, shorten, visible } from '../quote.ts';
import { trapWords } from './log-traps.ts';
import { count, joined, names } from './words.ts';

const amount = (value: number): string => value.toLocaleString('en');

/** The first few of some files, by their paths. */
export interface SomeFiles {
  first: string[];
  total: number;
}

const fileName = (name: string): string => visible(shorten(name, 200));

function fileList({ first, total }: SomeFiles): string {
  const shown = first.map(fileName);
  return joined(total > shown.length ? [...shown, `${amount(total - shown.length)} more`] : shown);
}

/** The sentences of the log report. */
export const logWords = {
  locale: 'en',
  title: 'Crawlers in the access logs',
  scope: (requests: number, logs: string[], period: string) =>
    `${count(requests, 'request')} in ${logs.length > 3 ? count(logs.length, 'log') : joined(logs.map(visible))}, ${period} UTC.`,
  period: (first: string, last: string) => `${first} to ${last}`,
  nothingInScope: 'No request is left to report on.',
  totals: (requests: number, disallowed: number, refused: number) =>
    `${count(requests, 'request')} came under a known crawler's name: ${amount(disallowed)} for disallowed paths, and ${amount(refused)} allowed but refused by the server.`,
  totalsWithoutRules: (requests: number, refused: number) =>
    `${count(requests, 'request')} came under a known crawler's name, and the server refused ${amount(refused)}.`,
  impostors: (requests: number) => `Impostors sent another ${count(requests, 'request')}.`,
  noCrawlers: 'No known crawler made a request.',
  referred: (visits: number) => `AI answers sent at least ${count(visits, 'visit')}.`,
  judged: (source: string) =>
    `Every request is judged by today's file (${visible(source)}), whatever it said at the time.`,
  notJudged: 'No robots.txt was given, so this shows who came, and not who broke a rule.',
  noRules: 'That file has no rules, so no request counts as disallowed.',
  mayIgnore: 'Its vendor says that it may ignore robots.txt.',
  claimed: "Crawlers are claimed, not verified: anyone can send a crawler's header.",
  impostorMeaning:
    "An impostor's address is not among those that the vendor uses today. In an old log it may be one that the vendor has given up.",
  failedSource: (source: string, detail: string) =>
    `The address ranges at ${visible(source)} could not be read: ${visible(detail)}.`,
  beforeSince: (requests: number, since: string) => `Left out: ${count(requests, 'request')} from before ${since} UTC.`,
  otherHosts: (requests: number, host: string) =>
    `Left out: ${count(requests, 'request')} for hosts other than ${visible(host)}.`,
  auditProbes: (requests: number) =>
    `Left out: ${count(requests, 'request')} by robotsproof's own audits, which borrow crawlers' headers.`,
  otherLines: (lines: number, log: string) =>
    `Left out: ${count(lines, 'line')} with no visitor's request, such as headers and a server's own messages. Most are in ${visible(log)}.`,
  skipped: {
    'log-unknown-format': (files: SomeFiles) =>
      `Skipped: ${count(files.total, 'file')} in no known log format (${fileList(files)}).`,
    'log-no-user-agent': (files: SomeFiles) =>
      `Skipped: ${count(files.total, 'log')} with no User-Agent field (${fileList(files)}).`,
    'log-not-text': (files: SomeFiles) =>
      `Skipped: ${count(files.total, 'file')} in a packing or an encoding that cannot be read (${fileList(files)}).`,
    'not-a-log': (files: SomeFiles) =>
      files.total === 1
        ? `Skipped: ${fileList(files)} is not an access log, but a photo, a PDF, a spreadsheet or the like.`
        : `Skipped: ${fileList(files)} are not access logs, but photos, PDFs, spreadsheets or the like.`,
    'log-damaged': (files: SomeFiles) =>
      `Skipped: ${count(files.total, 'file')} too damaged to unpack, or locked with a password (${fileList(files)}).`,
    'log-copy': (files: SomeFiles) =>
      files.total === 1
        ? `${fileList(files)} repeats another file, so its requests were counted once.`
        : `${fileList(files)} repeat other files, so their requests were counted once.`,
  },
  cutShort: (files: SomeFiles) =>
    `${fileList(files)} ${files.total === 1 ? 'is' : 'are'} cut short or damaged, so only the lines before the damage were read.`,
  repeats: (log: string, earlier: string) =>
    `${fileName(log)} starts with the same lines as ${fileName(earlier)}. Those lines were counted once.`,
  moreRepeats: (files: SomeFiles) => `Repeated lines in ${fileList(files)} were also counted once.`,
  withoutUserAgents: (log: string) =>
    `No request in ${visible(log)} has a User-Agent, so no crawler can be found there.`,
  severalHosts: (hosts: string[]) =>
    `The logs cover several hosts, such as ${joined(hosts.map(quote))}, and all are counted as one site.`,
  unreadable: (lines: number, log: string, line: number, text: string) =>
    `${count(lines, 'line')} could not be read. The first is line ${line} of ${visible(log)}, here with its data masked: ${quote(text)}`,
  identities: { claimed: 'claimed', verified: 'verified', unverified: 'unverified', impostor: 'impostor' },
  doubts: {
    proxy: "The log holds a proxy's address, not the sender's. Have the server log the forwarded address.",
    'likely-proxy': "No crawler of any vendor passed, so the log probably holds a proxy's addresses.",
    'lookup-failed': 'A look-up failed.',
    'lookup-limit': 'There were too many different addresses to look up.',
    'no-method': 'There is no complete list of addresses and no reverse DNS to check against.',
    'no-address': 'The log holds no IP address, or one with its end zeroed for privacy.',
    'user-machine': "These come from a tool that fetches from its user's own machine, so they cannot be verified.",
  },
  disallowed: (requests: number, served: number) => `${count(requests, 'request')}, ${amount(served)} of them served`,
  brokenRule: (requests: number, line: number, pattern: string, example: string, assumed: boolean) =>
    `${amount(requests)} against line ${line}, Disallow: ${pattern} (${assumed ? 'assumed to apply; ' : ''}such as ${example})`,
  moreRules: (rules: number) => `and ${count(rules, 'more rule')}`,
  refused: (requests: number, statuses: string, isJudged: boolean) =>
    `${count(requests, isJudged ? 'allowed request' : 'request')}: ${statuses}`,
  lowerBounds: 'Too many different paths to count each: these are lower bounds.',
  noFrequentPath: 'Too many different paths to count each, and none stands out.',
  robotsNotAsked: 'not asked for',
  robotsAnswered: (statuses: string, last: string, status: number) => `${statuses}; last on ${last}, with ${status}`,
  robotsMissing: 'A crawler takes that answer to mean that there are no rules.',
  robotsUnreachable: 'A crawler takes that answer to mean that the whole site is closed.',
  unknownBots: 'Frequent bots that the registry lacks',
  overview: 'Crawlers',
  details: 'What each crawler did',
  detailsHint: 'Statuses, broken rules and top paths',
  balance: 'What AI takes and gives back',
  balanceMeaning:
    "Pages are those served to the operator's AI crawlers, not to its search engine. Visits are lower bounds: many leave no mark in a log, and Google's AI answers look like its search.",
  failing: (crawler: string, failed: number, requests: number, statuses: string[]) =>
    `${visible(crawler)} got a server error (${statuses.join(', ')}) on ${amount(failed)} of its ${count(requests, 'request')}.`,
  alsoFailing: (crawlers: string[]) => `The server often failed for ${names(crawlers)} too.`,
  failingCost: 'A crawler that meets such errors comes less often, and pages that keep failing drop out of search.',
  robotsFailing: (crawlers: string[]) =>
    `The last request for robots.txt from ${names(crawlers)} got a server error. A crawler takes that to mean that the whole site is closed, and may stop fetching pages until the file answers again.`,
  traps: trapWords,
  reading: {
    title: 'Which pages AI reads',
    meaning:
      'For each section of your list: how many of its pages were fetched by search engines, by AI search, and by an assistant because a user asked. Visits are those from AI answers.',
    total: 'All sections',
    moreSections: (sections: number) =>
      `The table leaves out ${count(sections, 'smaller section')}. The CSV has them all.`,
    allRead: 'AI search fetched every listed page.',
    unread: (pages: number, listed: number) =>
      `In these logs, AI search never fetched ${amount(pages)} of the ${count(listed, 'listed page')}.`,
    showUnread: 'Show the pages that AI search never fetched',
    firstUnread: (pages: number) => `These are the first ${amount(pages)}. The CSV has them all.`,
  },
  noAnswer: 'no answer',
  noVisit: 'no visit',
  referralsFrom: (source: string, visits: number) => `${count(visits, 'visit')} from ${source}`,
  figures: 'Show the figures',
  chart: 'Requests by day and purpose',
  chartCut: (days: number) => `The chart shows the last ${count(days, 'day')}.`,
  labels: {
    crawler: 'Crawler',
    identity: 'Identity',
    purpose: 'Purpose',
    requests: 'Requests',
    bytes: 'Bytes',
    disallowed: 'Disallowed',
    refused: 'Refused',
    unverified: 'Unverified',
    seen: 'Seen',
    statuses: 'Statuses',
    topPaths: 'Top paths',
    name: 'Name',
    header: 'Header',
    day: 'Day (UTC)',
    operator: 'Operator',
    pages: 'Pages taken',
    visits: 'Visits sent',
    pagesPerVisit: 'Pages for each visit',
    landing: 'Landed on',
    failed: 'Failed',
    section: 'Section',
    listed: 'Listed',
    bySearch: 'Search engines',
    byAiSearch: 'AI search',
    byAiUser: 'A user asked',
    sectionVisits: 'Visits',
  },
};

export type LogWords = typeof logWords;

/** What only a user of the command line can act on. Each follows a sentence of the report. */
export const commandHints = {
  judged: 'If the rules have changed, --since leaves out earlier requests.',
  notJudged: 'Give one with --robots.',
  claimed: '--verify checks the addresses.',
  severalHosts: 'Choose one with --host.',
  mayIgnore: '"robotsproof export" enforces a whole-site block.',
  noList: 'Give your sitemap with --urls.',
  saveEdit: '--patch saves that edit, and --new-file the whole new file.',
  saveEditWithRobots:
    'Give yours with --robots: --patch FILE then saves the edit, and --new-file FILE the whole new file.',
  enforce:
    '"robotsproof export --to cloudflare" writes that rule. For nginx, Apache and Caddy, export enforces only a whole-site block.',
  csv: 'Get it with --format csv.',
};
