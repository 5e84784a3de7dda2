import { withinBudget } from '../compare/budget.ts';
import { catchAllBlock, isShutOut } from '../compare/closure.ts';
import { Reading } from '../compare/reading.ts';
import { identify } from '../core/agent.ts';
import type { Robots } from '../core/robots.ts';
import { rulesOf } from '../net/robots-file.ts';

export type Openness = 'open' | 'limited' | 'closed';

/** The rules in one answer for robots.txt. Crawlers that got the same bytes share one. */
export class Rulebook {
  /** Null where the file is unreachable, which closes everything. */
  readonly content: Uint8Array | null;
  readonly robots: Robots;
  private readonly reading: Reading | null;

  constructor(content: Uint8Array | null) {
    this.content = content;
    this.reading = content === null ? null : new Reading(content);
    this.robots = this.reading?.robots ?? rulesOf(null);
  }

  has(content: Uint8Array | null): boolean {
    return content === null || this.content === null
      ? content === this.content
      : Buffer.compare(content, this.content) === 0;
  }

  /** Of the site as a whole. `limited`: closed but for some paths. */
  opennessTo(token: string): Openness {
    const { reading } = this;
    if (reading === null) return 'closed';
    // The home page decides where the rules are too intricate for more.
    let openness: Openness = this.robots.isAllowed('/', token) ? 'open' : 'limited';
    withinBudget(() => {
      const rules = reading.rulesFor(identify(token));
      if (catchAllBlock(rules) !== null) openness = isShutOut(rules) ? 'closed' : 'limited';
    });
    return openness;
  }
}
