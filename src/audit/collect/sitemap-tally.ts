import { agentsOf } from '../../compare/agents.ts';
import { Reading } from '../../compare/reading.ts';
import { identify } from '../../core/agent.ts';
import { groupBy } from '../../core/collections.ts';
import type { Robots } from '../../core/robots.ts';
import { MAJOR_SEARCH_ENGINES, mainFirst } from '../../crawlers/roles.ts';
import type { SitemapEffect } from '../../model/audit-verdicts.ts';
import { type Copy, isKnown, originOf } from '../evidence.ts';
import type { Proposal } from '../patch.ts';
import { JUDGED_NAMES, type Plan } from '../plan.ts';
import type { Rulebook } from '../rulebook.ts';
import { maySample } from './sample.ts';
import { Sections } from './sections.ts';

const EXAMPLES = 5;
const MOST_AUDIENCES = 40;

/** Crawlers that follow the same groups as each other, before the patch and after it. */
interface Audience extends SitemapEffect {
  speaker: string;
}

/** Counts what the rules, and the patch, mean for the sitemaps' URLs. It keeps none of them but a few. */
export class SitemapTally {
  /** How many URLs the audited file governs. */
  ownUrls = 0;
  readonly sections: Sections;
  readonly closedExamples = new Map(MAJOR_SEARCH_ENGINES.map((token) => [token, [] as string[]]));
  private readonly own: Copy;
  private readonly home: string;
  private readonly movedFrom: string | null;
  private readonly patched: Robots | null = null;
  private readonly audiences: Audience[] = [];
  private readonly readers = new Map<Rulebook, [string, ...string[]][]>();

  /** The site lives on `home`, and the sample is taken from there. */
  constructor(
    own: Copy,
    patch: Proposal['patch'],
    { origin, home, sampleSize }: Pick<Plan, 'origin' | 'sampleSize'> & { home: string },
  ) {
    this.own = own;
    this.home = home;
    this.movedFrom = origin === home ? null : origin;
    // One to spare, in case the home page has redirected to a page in the sample.
    this.sections = new Sections(sampleSize + 1);
    if (!isKnown(own) || patch === null) return;
    const [before, after] = [new Reading(own.rulebook.content), new Reading(patch.servedText)];
    const changed = new Set(patch.edit.changes.flatMap(({ agents }) => agents));
    const readers = agentsOf(before.outline('rfc9309'), after.outline('rfc9309')).filter(
      ({ name, dialect }) => changed.has(name) && (name !== '*' || dialect === 'rfc9309'),
    );
    const alike = groupBy(readers, (reader) => `${before.groupsKey(reader)} ${after.groupsKey(reader)}`);
    this.patched = after.robots;
    this.audiences = [...alike.values()]
      .slice(0, MOST_AUDIENCES)
      .map((same) => ({ speaker: same[0].name, agents: same.map(({ name }) => name), gained: 0, lost: 0 }));
  }

  /** `copy` is the robots.txt of the URLs' origin. */
  add(urls: readonly URL[], copy: Copy): void {
    // The rules of a host that the site has left do not speak for it.
    if (!isKnown(copy) || originOf(copy.url) === this.movedFrom) return;
    const { robots } = copy.rulebook;
    const readers = this.readersOf(copy.rulebook);
    for (const url of urls) {
      const closedTo = readers.filter(([speaker]) => !robots.isAllowed(url.href, speaker)).flat();
      this.sections.add(url, closedTo, url.origin === this.home && maySample(url));
      for (const [token, examples] of this.closedExamples)
        if (examples.length < EXAMPLES && closedTo.includes(token)) examples.push(url.href);
    }
    if (copy.url !== this.own.url) return;
    this.ownUrls += urls.length;
    for (const audience of this.audiences) {
      for (const { href } of urls) {
        const was = robots.isAllowed(href, audience.speaker);
        if (was !== this.patched?.isAllowed(href, audience.speaker)) audience[was ? 'lost' : 'gained']++;
      }
    }
  }

  /** The judged crawlers, with those that follow the same groups together, so that one is asked for all. */
  private readersOf(rulebook: Rulebook): [string, ...string[]][] {
    let readers = this.readers.get(rulebook);
    if (readers === undefined) {
      const reading = new Reading(rulebook.content ?? '');
      readers = [...groupBy(JUDGED_NAMES, (token) => reading.groupsKey(identify(token))).values()];
      this.readers.set(rulebook, readers);
    }
    return readers;
  }

  effects(): SitemapEffect[] {
    const affected = this.audiences.filter(({ gained, lost }) => gained + lost > 0);
    return [...groupBy(affected, ({ gained, lost }) => `${gained} ${lost}`).values()].map((alike) => ({
      agents: mainFirst(alike.flatMap(({ agents }) => agents)),
      gained: alike[0].gained,
      lost: alike[0].lost,
    }));
  }
}
