import { groupSites, type SiteOptions } from '../audit/many.ts';
import { groupBy } from '../core/collections.ts';
import { readWhole } from '../files/read.ts';
import { type SiteAddress, siteAddress } from '../lists/site-address.ts';
import { monitorError } from '../messages/en/monitor.ts';
import { parsePolicy } from '../policy/policy-file.ts';
import { type PresetName, toPresets } from '../policy/presets.ts';

export interface WatchedSite {
  site: string | SiteAddress;
  client?: string | null | undefined;
  /** The presets that the site is held to, with spaces, commas or + between them. */
  stance?: string | null | undefined;
  /** The path of the policy that it is held to. */
  policyFile?: string | null | undefined;
}

/** The rows of a list that are about one origin. */
export interface Watch {
  site: string;
  client: string | null;
  /** Rejects if the rows disagree, or their stance or policy cannot be read. */
  auditOptions(): Promise<SiteOptions>;
}

const POLICY_LIMIT_IN_MIB = 2;

export function watchList(sites: readonly (string | WatchedSite)[]): Watch[] {
  if (sites.length === 0) throw monitorError('monitor-no-sites', {});
  const rows = sites
    .map((row): WatchedSite => (typeof row === 'string' ? { site: row } : row))
    .map((row) => ({ ...row, site: typeof row.site === 'string' ? siteAddress(row.site) : row.site }));
  return [...groupBy(rows, ({ site }) => site.origin)].map(([site, same]) => {
    const stated = (key: 'client' | 'stance' | 'policyFile'): string[] => [
      ...new Set(same.flatMap((row) => row[key] || [])),
    ];
    const [clients, stances, policies] = [stated('client'), stated('stance'), stated('policyFile')];
    const auditOptions = async (): Promise<SiteOptions> => {
      if ([clients, stances, policies].some(({ length }) => length > 1))
        throw monitorError('site-listed-twice', { site });
      const [group] = groupSites(same.map((row) => row.site));
      const policy =
        policies[0] === undefined ? undefined : parsePolicy(await readWhole(policies[0], POLICY_LIMIT_IN_MIB));
      return { site: group?.site ?? site, paths: group?.paths, presets: presetsOf(stances[0] ?? ''), policy };
    };
    return { site, client: clients[0] ?? null, auditOptions };
  });
}

/** "Cite me, don't train on me" is the page's name for two presets. */
function presetsOf(stance: string): PresetName[] {
  if (/^cite\b/i.test(stance)) return ['allow-ai-search', 'no-ai-training'];
  const hyphenated = stance
    .trim()
    .toLowerCase()
    .replace(/\b(no|ai|allow|block) (?=ai\b|all\b|training\b|search\b)/g, '$1-');
  return toPresets(hyphenated.split(/[\s,;+|]+/).filter((name) => name !== ''));
}
