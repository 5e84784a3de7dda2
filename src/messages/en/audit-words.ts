import type { AuditWords } from '../codes/audit-words.ts';
import { outcomeText } from './audit-causes.ts';
import { count, joined, names, verb } from './words.ts';

const everyName = (agents: string[]): string => names(agents, 12);

export const auditWords: AuditWords = {
  questions: {
    search: 'Can search engines reach this site?',
    aiSearch: 'Can AI search cite it?',
    training: 'Is AI training refused?',
  },
  verdicts: { yes: 'Yes', partly: 'Partly', no: 'No', unconfirmed: 'Not confirmed', unknown: 'Unknown' },
  standings: {
    closed: (agents) => `Closed to ${everyName(agents)}.`,
    limited: (agents) => `Only partly open to ${everyName(agents)}.`,
    unconfirmed: (agents) => `The rules let in ${everyName(agents)}, but the server's answer settles nothing.`,
    unknown: (agents) => `The rules for ${everyName(agents)} could not be read.`,
    open: (agents) => `Open to ${names(agents)}.`,
  },
  trainingSignalled: 'The file also signals "do not train", which only some vendors heed.',
  states: {
    ok: 'found',
    missing: 'missing',
    unreachable: 'unreachable',
    'not-robots': 'not a robots.txt',
    hidden: 'hidden from the audit',
  },
  rules: { allowed: 'allowed', disallowed: 'disallowed', unknown: 'unknown' },
  server: {
    served: 'served',
    refused: 'refused',
    challenged: 'challenged',
    'not-found': 'not found',
    error: 'failed',
    'not-probed': 'not asked',
  },
  agreement: {
    agree: 'agree',
    'server-blocks': 'server blocks',
    'not-enforced': 'not enforced',
    inconclusive: 'inconclusive',
    'not-applicable': '–',
  },
  controls: { browser: 'A browser', 'unknown-bot': 'An unknown bot' },
  steps: {
    robots: 'Fetching robots.txt',
    pages: 'Asking for pages as each crawler',
    around: 'Reading sitemaps and other hosts',
  },
  outcome: outcomeText,
  line: (line, isAssumed) => `line ${line}${isAssumed ? ' (assumed)' : ''}`,
  headings: {
    report: 'Crawler access audit',
    findings: 'Findings',
    crawlers: 'Rules beside server',
    origins: 'Other hosts',
    patch: 'Patch',
    newFile: 'The whole new file',
    summary: 'Summary',
  },
  columns: {
    crawler: 'Crawler',
    rules: 'Rules',
    server: 'Server',
    agreement: 'Result',
    evidence: 'Evidence',
    site: 'Site',
    findings: 'Findings',
    search: 'Search',
    aiSearch: 'AI search',
    training: 'Training refused',
  },
  stances: { same: 'same stance on AI', different: 'another stance on AI', unknown: 'stance unknown' },
  noFindings: 'Nothing is wrong.',
  noChanges: 'Nothing has changed in behaviour since the baseline.',
  inLogs: { served: 'served in the logs', refused: 'refused in the logs', mixed: 'mixed in the logs' },
  borrowedHeader:
    "These requests borrow each crawler's header and do not come from its addresses, so the real crawler may be treated otherwise. The server's access logs can settle it.",
  sitemapsRead: (files, urls) => `${count(urls, 'URL')} in ${count(files, 'sitemap')}`,
  patch: {
    none: 'No edit of the file is proposed.',
    creates: (url) => `This creates a file. Serve it as plain text at ${url}.`,
    edits: (url) => `This edits the file at ${url}.`,
    ownPartOnly: "It holds only your own part: Cloudflare's managed block stays in front, and the effects count it in.",
    repairs: (amount) => `It makes ${count(amount, 'safe repair')}.`,
    presets: (presets) => `It applies ${joined(presets)}.`,
    noEffect: 'No crawler gains or loses access.',
    moreChanges: (amount) => `There ${amount === 1 ? 'is' : 'are'} ${count(amount, 'more change')}.`,
    sitemapEffect: ({ agents, gained, lost }, total) => {
      const effects = [
        ...(lost > 0 ? [`${verb(agents, 'loses', 'lose')} ${count(lost, 'URL')}`] : []),
        ...(gained > 0 ? [`${verb(agents, 'gains', 'gain')} ${count(gained, 'URL')}`] : []),
      ];
      return `Of ${count(total, 'sitemap URL')}, ${names(agents)} ${joined(effects)}.`;
    },
    noSitemapEffect: (total) => `Of ${count(total, 'sitemap URL')}, none is affected.`,
  },
};
