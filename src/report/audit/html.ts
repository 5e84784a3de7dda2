import type { Catalog } from '../../messages/catalog.ts';
import { en } from '../../messages/en/index.ts';
import type { SiteReport } from '../../model/audit-report.ts';
import { type Content, html, htmlPage, type Markup } from '../html.ts';
import type { AuditFormat } from './format.ts';
import { badge, findingHtml, noticeHtml, tableHtml } from './html-parts.ts';
import { siteHtml } from './html-site.ts';
import { AUDIT_STYLE } from './html-style.ts';
import { type FindingGroup, isUnchanged, Portfolio, partialLine } from './portfolio.ts';

const SITES_GO_HERE = html`<!--sites-->`;

export interface AuditHtmlOptions {
  /** An overview of the sites stands before the report on each. */
  manySites?: boolean | undefined;
  /** The catalog and its code, for another language than English. */
  language?: { code: string; catalog: Catalog } | undefined;
}

/** Such as "example.com-audit-2027-01-02", for a file. */
export function reportName({ site, auditedAt }: SiteReport): string {
  return `${new URL(site).host.replace(/[^\w.-]+/g, '-')}-audit-${auditedAt.slice(0, 10)}`;
}

/** One self-contained page. The overview comes first, so the sites wait until the end: as bytes, which take less memory. */
export function auditHtml({ manySites = false, language }: AuditHtmlOptions = {}): AuditFormat {
  const { code, catalog } = language ?? { code: 'en', catalog: en };
  const words = catalog.audit;
  const portfolio = new Portfolio(catalog);
  const sections: Uint8Array[] = [];
  let [name, date] = ['', ''];
  return {
    site(report) {
      portfolio.add(report);
      [name, date] = [new URL(report.site).host, report.auditedAt.slice(0, 10)];
      if (manySites && isUnchanged(report)) return '';
      const section = siteHtml(report, { catalog, level: manySites ? 2 : 1, id: `site-${sections.length + 1}` });
      sections.push(new TextEncoder().encode(section.text));
      return '';
    },
    *end(partial) {
      const warning = partial !== undefined && noticeHtml({ text: partialLine(partial, catalog), tone: 'warning' });
      const hasOverview = manySites || sections.length === 0;
      const body = html`${hasOverview && html`<h1>${words.headings.report}</h1><p class="muted">${date}</p>`}${warning}
${manySites && overviewHtml(portfolio, catalog)}<div${manySites && html` class="many"`}>${SITES_GO_HERE}</div>
<footer class="small">${words.borrowedHeader}</footer>`;
      const title = [...(hasOverview ? [] : [name]), words.headings.report, date].filter(Boolean).join(' · ');
      const [before = '', after = ''] = htmlPage(title, body, AUDIT_STYLE, code).split(SITES_GO_HERE.text);
      yield before;
      for (const section of sections) yield new TextDecoder().decode(section);
      yield after;
    },
  };
}

function overviewHtml({ rows, head, groups, unchangedLine }: Portfolio, catalog: Catalog): Content {
  const { headings, report: words } = catalog.audit;
  const links = new Map(rows.map(({ site }, index) => [site, html`<a href="#site-${index + 1}">${site}</a>`]));
  const link = (site: string): Content => links.get(site) ?? site;
  const cells = rows.map(({ site, verdicts, tally }) => [link(site), ...verdicts.map(badge), tally.map(badge)]);
  return [
    unchangedLine !== null && noticeHtml({ text: unchangedLine, tone: 'success' }),
    rows.length > 0 &&
      html`<h2 class="part">${headings.summary}</h2>${tableHtml({ label: headings.summary, head, rows: cells })}`,
    groups.length > 0 && html`<h2 class="part">${words.many.across}</h2>`,
    groups.map((group) => groupHtml(group, link, catalog)),
  ];
}

/** The remedy stands with each site, since it may differ between them. */
function groupHtml(group: FindingGroup, link: (site: string) => Content, catalog: Catalog): Markup {
  const sites = [...group.sites].map((site, index) => [index > 0 && ', ', link(site)]);
  const body = html`<p class="small">${catalog.audit.report.many.sites(sites.length)}: ${sites}</p>`;
  return findingHtml({ ...group, remedy: '' }, body, catalog);
}
