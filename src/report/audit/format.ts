import { en } from '../../messages/en/index.ts';
import { AUDIT_FORMAT_VERSION, QUESTIONS, type SiteReport } from '../../model/audit-report.ts';
import { toCsv } from '../csv.ts';
import { toJson } from '../json.ts';

/** Writes a report site by site, so that the number of sites does not matter, and it can be ended at any time. */
export interface AuditFormat {
  site(report: SiteReport): string;
  /** In pieces, since a format may have held back every site. */
  end(): string[] | Generator<string>;
}

export function auditJson(): AuditFormat {
  const start = `{"version":${AUDIT_FORMAT_VERSION},"note":${toJson(en.audit.borrowedHeader)},"sites":[\n`;
  let count = 0;
  return {
    site: (report) => (count++ === 0 ? start : ',\n') + toJson(report),
    end: () => [`${count === 0 ? start : '\n'}]}\n`],
  };
}

export function auditJsonLines(): AuditFormat {
  return { site: (report) => `${toJson({ version: AUDIT_FORMAT_VERSION, ...report }, 0)}\n`, end: () => [] };
}

const CSV_HEAD = 'site robots status search ai_search training_refused errors warnings findings gravest patch';

/** One row for each site, with a column for each crawler. */
export function auditCsv(): AuditFormat {
  let isFirst = true;
  return {
    site: ({ site, robots, answers, findings, patch, crawlers }) => {
      const head = isFirst ? [[...CSV_HEAD.split(' '), ...crawlers.map(({ token }) => token)]] : [];
      isFirst = false;
      const row = [
        site,
        robots.state,
        robots.status,
        ...QUESTIONS.map((question) => answers[question].verdict),
        ...['error', 'warning'].map((level) => findings.filter(({ severity }) => severity === level).length),
        [...new Set(findings.map(({ code }) => code))].join(' '),
        findings[0]?.message ?? '',
        patch === null ? 'no' : 'yes',
        ...crawlers.map(({ pages }) => pages.map((page) => `${page.rules}/${page.server}/${page.agreement}`).join(' ')),
      ];
      return toCsv([...head, row]);
    },
    end: () => [],
  };
}
