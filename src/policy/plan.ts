import { TRAINING_PREFERENCE } from '../model/crawler.ts';
import type { Finding } from '../model/finding.ts';
import type { Policy } from './schema.ts';
import type { Section } from './sections.ts';
import { gatherWishes, NO_WISH, type Terms, type Wish } from './wishes.ts';

export interface PlannedGroup {
  section: Section;
  names: string[];
  terms: Terms;
}

const CLOSED: Terms = { disallow: ['/'], allow: [], crawlDelay: undefined, contentSignal: {} };

/** The groups that say what a policy means, `*` first. */
export function planGroups(policy: Policy, findings: Finding[]): PlannedGroup[] {
  const { shared, named } = gatherWishes(policy, findings);
  const groups = new Map<Wish | string, PlannedGroup>();
  for (const { name, section, wish } of named.values()) {
    // Shared Allow lines would read as consent to training.
    const skipsSharedAllow = name === TRAINING_PREFERENCE && wish.allow.length > 0;
    const key = skipsSharedAllow || section === 'everyone' || section === 'fallback' ? name : wish;
    const inherited = skipsSharedAllow ? { ...shared, allow: [] } : shared;
    const group = groups.get(key) ?? { section, names: [], terms: termsFor(wish, inherited) };
    group.names.push(name);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function termsFor(wish: Wish, shared: Wish): Terms {
  if ((wish.stance === 'block' || wish.disallow.includes('/')) && wish.allow.length === 0) return CLOSED;
  const inherited = wish.inherit ? shared : NO_WISH;
  const closesRoot = (wish.stance ?? shared.stance) === 'block';
  const [ownAllow, ownDisallow] = [new Set(wish.allow), new Set(wish.disallow)];
  if (wish.stance === 'block') ownDisallow.add('/');
  // A group's own word on a path replaces the shared one.
  const allow = new Set([...inherited.allow.filter((path) => !ownDisallow.has(path)), ...wish.allow]);
  const disallow = new Set([
    ...(closesRoot ? ['/'] : []),
    ...inherited.disallow.filter((path) => !ownAllow.has(path)),
    ...wish.disallow,
  ]);
  return {
    disallow: disallow.has('/') && allow.size === 0 ? ['/'] : [...disallow],
    allow: [...allow],
    crawlDelay: wish.crawlDelay ?? inherited.crawlDelay,
    contentSignal: { ...inherited.contentSignal, ...wish.contentSignal },
  };
}
