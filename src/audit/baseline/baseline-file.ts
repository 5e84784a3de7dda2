import * as v from 'valibot';
import { auditError } from '../../messages/en/audit/errors.ts';
import { RobotsproofError } from '../../messages/error.ts';
import {
  AUDIT_FORMAT_VERSION,
  type PageResult,
  type RobotsResult,
  type StoredFinding,
} from '../../model/audit-report.ts';

const Findings = v.array(
  v.object({ code: v.string(), severity: v.string(), args: v.optional(v.record(v.string(), v.unknown()), {}) }),
);

/** Only what a comparison needs, so that reports of every release can be read. */
const Site = v.object({
  site: v.string(),
  robots: v.object({
    state: v.picklist(['ok', 'missing', 'unreachable', 'not-robots', 'hidden']),
    text: v.nullable(v.string()),
  }),
  crawlers: v.array(
    v.object({
      token: v.string(),
      pages: v.array(
        v.object({
          url: v.string(),
          rules: v.string(),
          server: v.picklist(['served', 'refused', 'challenged', 'not-found', 'error', 'not-probed']),
          status: v.nullable(v.number()),
        }),
      ),
    }),
  ),
  findings: Findings,
  unchangedFindings: v.optional(Findings),
  carriedFindings: v.optional(Findings),
  lastRules: v.optional(v.string()),
  pages: v.optional(v.array(v.object({ url: v.string() }))),
});

/** What a comparison needs of an earlier report. A `SiteReport` is one. */
export interface BaselineSite {
  site: string;
  robots: Pick<RobotsResult, 'state' | 'text'>;
  crawlers: { token: string; pages: (Pick<PageResult, 'url' | 'server' | 'status'> & { rules: string })[] }[];
  findings: StoredFinding[];
  unchangedFindings?: StoredFinding[] | undefined;
  carriedFindings?: StoredFinding[] | undefined;
  lastRules?: string | undefined;
  pages?: { url: string }[] | undefined;
}

const Versioned = v.object({
  version: v.optional(v.number(), AUDIT_FORMAT_VERSION),
  sites: v.optional(v.array(v.unknown())),
  /** The mark of a run that was interrupted. In JSON Lines it has a line of its own. */
  partial: v.optional(v.unknown()),
});

/** Reads the output of `audit` in JSON or JSON Lines. The result is keyed by `site`. */
export function parseBaseline(text: string): Map<string, BaselineSite> {
  const baseline = new Map<string, BaselineSite>();
  try {
    for (const document of documentsOf(text.trim())) {
      const { version, partial, sites = partial ? [] : [document] } = v.parse(Versioned, document);
      if (version > AUDIT_FORMAT_VERSION) throw auditError('baseline-too-new', { version });
      for (const site of v.parse(v.array(Site), sites)) baseline.set(site.site, site);
    }
  } catch (error) {
    throw error instanceof RobotsproofError ? error : auditError('not-a-baseline', {});
  }
  return baseline;
}

function* documentsOf(text: string): Iterable<unknown> {
  const isJsonLines = /^\{[^\n]*\}[ \t\r]*\n\s*\{/.test(text);
  for (const part of isJsonLines ? text.split('\n') : [text])
    if (!isJsonLines || part.trim() !== '') yield JSON.parse(part);
}
