import { type AuditArgs, auditFinding, auditFindings } from '../messages/en/audit/index.ts';
import type { StoredFinding } from '../model/audit-report.ts';
import type { AboutPage, OnPage } from '../model/audit-verdicts.ts';
import type { Finding } from '../model/finding.ts';

/** One finding for each page that a finding names. */
export function perPage<One extends StoredFinding>(found: One): One[] {
  const { otherUrls = [], ...args }: Partial<OnPage> = found.args ?? {};
  return otherUrls.length === 0
    ? [found]
    : [args.url, ...otherUrls].map((url) => ({ ...found, args: { ...args, url } }));
}

/** Folds what a sampled page repeats into the first finding that says the same. */
export function acrossPages(findings: readonly Finding[], isSampledUrl: (url: string) => boolean): Finding[] {
  const firsts = new Map<string, { found: Finding; urls: string[] }>();
  const kept = findings.flatMap((found) => {
    const { url, agents, count, examples, bytes, browserBytes, ...gist } = found.args as Record<string, unknown>;
    const entry = { found, urls: [] as string[] };
    if (typeof url !== 'string') return entry;
    const key = JSON.stringify([found.code, found.severity, gist]);
    const first = firsts.get(key);
    const named = (first?.found.args ?? {}) as Partial<AboutPage>;
    // Fewer names are asked on a sampled page, so its finding may name fewer.
    const addsNoName = !Array.isArray(agents) || agents.every((agent) => named.agents?.includes(agent));
    if (first === undefined || !isSampledUrl(url) || !addsNoName) {
      firsts.set(key, entry);
      return entry;
    }
    if (url !== named.url) first.urls.push(url);
    return [];
  });
  return kept.map(({ found, urls }) => withOtherUrls(found, urls));
}

function withOtherUrls(found: Finding, otherUrls: string[]): Finding {
  if (!Object.hasOwn(auditFindings, found.code)) return found;
  const args = otherUrls.length === 0 ? found.args : { ...found.args, otherUrls };
  return auditFinding(found.code as keyof AuditArgs, found.severity, found.line, args as never);
}
