import { CHANGED_FIELDS, type ChangeSummary, type DecidingRule, type OtherChange } from '../../model/change.ts';
import type { Dialect } from '../../model/robots-txt.ts';
import { quote, shorten, visible } from '../quote.ts';
import { names, verb } from './words.ts';

export interface ChangeWords {
  verdicts: Record<'same' | 'different' | 'unknown', string>;
  /** Such as "Googlebot loses the whole site." */
  change(change: ChangeSummary): string;
  rule(rule: DecidingRule | null): string;
  onlyIn: Record<Dialect, string>;
  assumed(agents: string[]): string;
  other(change: OtherChange): string;
}

const LINES_SHOWN = 5;

export const changeWords: ChangeWords = {
  verdicts: {
    same: 'These behave alike for every crawler and URL.',
    different: 'These behave differently.',
    unknown: 'No difference was found, but the rules are too intricate to prove that there is none.',
  },
  change: ({ agents, path, after, wholeSite, stillOpen }) => {
    const who = names(agents).replace(/^all unnamed/, 'All unnamed');
    const what = after === 'allowed' ? verb(agents, 'gains', 'gain') : verb(agents, 'loses', 'lose');
    if (stillOpen !== undefined)
      return `${who} ${what} all of the site but paths such as ${visible(shorten(stillOpen, 200))}`;
    if (wholeSite) return `${who} ${what} ${after === 'allowed' ? 'access to the site' : 'the whole site'}.`;
    return `${who} ${what} access to paths such as ${visible(shorten(path, 200))}`;
  },
  rule: (rule) => {
    if (rule === null) return 'no rule matches';
    const lines = rule.lines.slice(0, LINES_SHOWN).join(', ') + (rule.lines.length > LINES_SHOWN ? ', …' : '');
    const field = rule.type === 'allow' ? 'Allow' : 'Disallow';
    return `${rule.lines.length > 1 ? 'lines' : 'line'} ${lines}, ${field}: ${visible(shorten(rule.pattern))}`;
  },
  onlyIn: {
    google: 'This holds only as Google reads the files.',
    rfc9309: 'This holds only as RFC 9309 reads the files.',
    bing: 'This holds only as Bing is reported to read the files.',
    yandex: 'This holds only as Yandex is reported to read the files.',
  },
  assumed: (agents) => `Assumed, not stated by the vendor, for ${names(agents, 2)}.`,
  other: ({ kind, agents, before, after }) => {
    if (kind === 'sitemap')
      return `The sitemap ${quote(after ?? before ?? '')} is ${after === null ? 'removed' : 'added'}.`;
    if (kind === 'training-preference') {
      return after === null
        ? 'The __usage_ai-training group is removed, so the file states no preference on training.'
        : 'A __usage_ai-training group is added: paths that it leaves open count as consent to training.';
    }
    if (kind === 'unread-text') {
      return `The text past the first 500 KiB differs, first at ${quote(after ?? before ?? '')}. Most crawlers stop reading before it.`;
    }
    if (agents.length === 0) {
      return `The line ${quote(`${CHANGED_FIELDS[kind]}: ${after ?? before}`)} is ${after === null ? 'removed' : 'added'}.`;
    }
    const [from, to] = [before, after].map((value) => (value === null ? 'none' : quote(value)));
    return `${CHANGED_FIELDS[kind]} for ${names(agents)} goes from ${from} to ${to}.`;
  },
};
