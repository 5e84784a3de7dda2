import { readSiteAccess } from '../compare/reading.ts';
import type { Robots } from '../core/robots.ts';
import type { SiteAccess } from '../model/change.ts';
import { rulesOf } from '../net/robots-file.ts';

/** The rules in one answer for robots.txt. Crawlers that got the same bytes share one. */
export class Rulebook {
  /** Null where the file is unreachable, which closes everything. */
  readonly content: Uint8Array | null;
  readonly robots: Robots;
  readonly siteAccess: (agent: string) => SiteAccess;

  constructor(content: Uint8Array | null) {
    this.content = content;
    this.robots = rulesOf(content);
    this.siteAccess = content === null ? () => 'closed' : readSiteAccess(content);
  }

  has(content: Uint8Array | null): boolean {
    return content === null || this.content === null
      ? content === this.content
      : Buffer.compare(content, this.content) === 0;
  }
}
export function textOf(content: Uint8Array): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(content);
}

/** Rules that crawlers cannot pick out of the markup still show what their owner meant. */
export function mentionsRules(text: string): boolean {
  return /user-agent\s*:/i.test(text) && /allow\s*:/i.test(text);
}
