import { createHash } from 'node:crypto';
import { Reading, readSiteAccess } from '../compare/reading.ts';
import { ANY_PATH } from '../compare/site-access.ts';
import { identify } from '../core/agent.ts';
import { SIZE_LIMIT } from '../core/codes.ts';
import { groupBy } from '../core/collections.ts';
import type { Robots } from '../core/robots.ts';
import { rulesOf } from '../fetch/robots-answer.ts';
import type { SiteAccess } from '../model/change.ts';
import { JUDGED_NAMES } from './plan.ts';

const PREFERENCE_WITH_PATH = /^[ \t]*content-(?:signal|usage)s?[ \t]*:[ \t]*[/*]/im;

/** The rules in one answer for robots.txt, read on first use. Crawlers that got the same rules share one. */
export class Rulebook {
  /** Null where the file is unreachable, which closes everything. */
  readonly content: Uint8Array | null;
  private parsed: Robots | undefined;
  private readAccess: ((agent: string) => SiteAccess) | undefined;
  private digest: string | undefined;
  private alike: [string, ...string[]][] | undefined;
  private hasPreferenceWithPath: boolean | undefined;

  constructor(content: Uint8Array | null) {
    this.content = content;
  }

  get robots(): Robots {
    this.parsed ??= rulesOf(this.content);
    return this.parsed;
  }

  siteAccess(agent: string): SiteAccess {
    if (this.content === null) return 'closed';
    // Most files close nothing by default, and the proof for the others needs an index of all their rules.
    if (this.robots.isAllowed('/', agent) && this.robots.isAllowed(ANY_PATH, agent)) return 'open';
    this.readAccess ??= readSiteAccess(this.content);
    return this.readAccess(agent);
  }

  /** The judged crawlers that may not fetch a URL. */
  closedTo(url: string): string[] {
    return this.readers.filter(([speaker]) => !this.robots.isAllowed(url, speaker)).flat();
  }

  /** Equal for the URLs of which Content-Signal and Content-Usage say the same. */
  preferencesAt(url: string): string {
    this.hasPreferenceWithPath ??= this.content !== null && PREFERENCE_WITH_PATH.test(textOf(this.content));
    if (!this.hasPreferenceWithPath) return '';
    return JSON.stringify(this.readers.map(([speaker]) => this.robots.signals(url, speaker)));
  }

  /** The judged crawlers, with those that follow the same groups together, so that one is asked for all. */
  private get readers(): [string, ...string[]][] {
    if (this.alike === undefined) {
      const reading = new Reading(this.content ?? '');
      this.alike = [...groupBy(JUDGED_NAMES, (token) => reading.groupsKey(identify(token))).values()];
    }
    return this.alike;
  }

  /** Whether the two differ at most in their comments, where some sites write the time. */
  equals(other: Rulebook): boolean {
    if (this.content === null || other.content === null) return this.content === other.content;
    if (Buffer.compare(this.content, other.content) === 0) return true;
    this.digest ??= digestOf(this.content);
    other.digest ??= digestOf(other.content);
    return this.digest === other.digest;
  }
}

function digestOf(content: Uint8Array): string {
  return createHash('sha256')
    .update(textOf(content.subarray(0, SIZE_LIMIT)).replace(/#.*/g, ''))
    .digest('hex');
}

export function textOf(content: Uint8Array): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(content);
}

/** Rules that crawlers cannot pick out of the markup still show what their owner meant. */
export function mentionsRules(text: string): boolean {
  return /user-agent\s*:/i.test(text) && /allow\s*:/i.test(text);
}
