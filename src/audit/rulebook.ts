import { createHash } from 'node:crypto';
import { readSiteAccess } from '../compare/reading.ts';
import { ANY_PATH } from '../compare/site-access.ts';
import { SIZE_LIMIT } from '../core/codes.ts';
import type { Robots } from '../core/robots.ts';
import { rulesOf } from '../fetch/robots-answer.ts';
import type { SiteAccess } from '../model/change.ts';

/** The rules in one answer for robots.txt, read on first use. Crawlers that got the same rules share one. */
export class Rulebook {
  /** Null where the file is unreachable, which closes everything. */
  readonly content: Uint8Array | null;
  private parsed: Robots | undefined;
  private readAccess: ((agent: string) => SiteAccess) | undefined;
  private digest: string | undefined;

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
