import { agentsOf } from '../../compare/agents.ts';
import { Reading } from '../../compare/reading.ts';
import { groupBy } from '../../core/collections.ts';
import type { Robots } from '../../core/robots.ts';
import { MAJOR_SEARCH_ENGINES, mainFirst } from '../../crawlers/roles.ts';
import type { SitemapEffect } from '../../model/audit-verdicts.ts';
import type { Proposal } from '../patch.ts';
import type { Rulebook } from '../rulebook.ts';

const EXAMPLES = 5;
const MOST_AUDIENCES = 40;

/** Crawlers that follow the same groups as each other, before the patch and after it. */
interface Audience extends SitemapEffect {
  speaker: string;
}

/** Counts what the rules, and the patch, mean for the sitemaps' URLs. It keeps none of them but a few examples. */
export class SitemapTally {
  /** How many URLs the audited file governs. */
  ownUrls = 0;
  judgedUrls = 0;
  private readonly own: Rulebook | null;
  private readonly patched: Robots | null = null;
  private readonly audiences: Audience[] = [];
  readonly closed = MAJOR_SEARCH_ENGINES.map((token) => ({ token, count: 0, examples: [] as string[] }));

  constructor(own: Rulebook | null, patch: Proposal['patch']) {
    this.own = own;
    if (!own?.content || patch === null) return;
    const [before, after] = [new Reading(own.content), new Reading(patch.servedText)];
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

  /** `rulebook` is that of the URLs' origin. `isOwn`: that is the audited file. */
  add(urls: readonly string[], { robots }: Rulebook, isOwn: boolean): void {
    this.judgedUrls += urls.length;
    for (const tally of this.closed) {
      for (const url of urls) {
        // A copy, since a slice of a string keeps the whole chunk alive.
        if (!robots.isAllowed(url, tally.token) && tally.count++ < EXAMPLES) tally.examples.push(new URL(url).href);
      }
    }
    if (!isOwn) return;
    this.ownUrls += urls.length;
    for (const audience of this.audiences) {
      for (const url of urls) {
        const was = this.own?.robots.isAllowed(url, audience.speaker);
        if (was !== this.patched?.isAllowed(url, audience.speaker)) audience[was ? 'lost' : 'gained']++;
      }
    }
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
