import type { PageResult } from '../model/audit-report.ts';
import type { Standing } from '../model/audit-verdicts.ts';
import type { SiteAccess } from '../model/change.ts';

export interface Grounds {
  /** Of the rules, on each origin that the site lives on. Undefined where they are unknown. */
  access: readonly (SiteAccess | undefined)[];
  pages: readonly Pick<PageResult, 'url' | 'rules' | 'agreement'>[];
  home: string;
  /** The home page is kept out of search by noindex. */
  isHomeUnlisted: boolean;
  /** The crawler sends requests, and the audit sent none in its name. */
  isUnasked: boolean;
}

/** How a crawler stands with the whole site. Only a refusal of the home page too speaks for all of it. */
export function standingOn({ access, pages, home, isHomeUnlisted, isUnasked }: Grounds): Standing {
  if (access.includes('closed')) return 'closed';
  if (access.includes(undefined)) return 'unknown';
  const allowed = pages.filter(({ rules }) => rules === 'allowed');
  const blocked = allowed.filter(({ agreement }) => agreement === 'server-blocks');
  if (blocked.length === allowed.length && blocked.some(({ url }) => url === home)) return 'closed';
  const isHomeClosed = pages.some(({ url, rules }) => url === home && rules === 'disallowed');
  if (blocked.length > 0 || access.includes('limited') || isHomeClosed || isHomeUnlisted) return 'limited';
  const isUnsettled = allowed.length > 0 && allowed.every(({ agreement }) => agreement === 'inconclusive');
  return isUnsettled || isUnasked ? 'unconfirmed' : 'open';
}
