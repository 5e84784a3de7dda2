import type { Catalog } from '../../messages/catalog.ts';
import { en } from '../../messages/en/index.ts';
import type { SiteReport } from '../../model/audit-report.ts';
import { type Content, html, htmlPage, type Markup } from '../html.ts';
import { auditDate } from './answers-view.ts';
import type { AuditFormat } from './format.ts';
import { badge, findingHtml, noticeHtml, tableHtml } from './html-parts.ts';
import { siteHtml } from './html-site.ts';
import { AUDIT_STYLE } from './html-style.ts';
import { type FindingGroup, isUnchanged, Portfolio, partialLine } from './portfolio.ts';

const SITES_SHOWN = 10;
const SITES_GO_HERE = html`<!--sites-->`;

/** Gives texts back in the order that they came, as an array does. */
export interface HeldTexts extends Iterable<string> {
  push(text: string): unknown;
}

export interface AuditHtmlOptions {
  /** An overview of the sites stands before the report on each. */
  manySites?: boolean | undefined;
  /** The catalog and its code, for another language than English. */
  language?: { code: string; catalog: Catalog } | undefined;
  /** Where the sites wait for the overview, which comes first. For thousands of them, give one that packs its texts. */
  held?: HeldTexts | undefined;
}

/** Such as "example.com-audit-2027-01-02", for a file. */
export function reportName(report: SiteReport): string {
  return `${new URL(report.site).host.replace(/[^\w.-]+/g, '-')}-audit-${auditDate(report)}`;
}

/** One self-contained page. */
export function auditHtml({ manySites = false, language, held = [] }: AuditHtmlOptions = {}): AuditFormat {
  const { code, catalog } = language ?? { code: 'en', catalog: en };
  const words = catalog.audit;
  const portfolio = new Portfolio(catalog);
  let host: string | null = null;
  return {
    site(report) {
      portfolio.add(report);
      host = new URL(report.site).host;
      if (manySites && isUnchanged(report)) return '';
      held.push(siteHtml(report, { catalog, level: manySites ? 2 : 1, id: `site-${portfolio.rows.length}` }).text);
      return '';
    },
    *end(partial) {
      const warning = partial !== undefined && noticeHtml({ text: partialLine(partial, catalog), tone: 'warning' });
      const { date } = portfolio;
      const hasOverview = manySites || host === null;
      const body = html`${hasOverview && html`<h1>${words.headings.report}</h1><p class="muted">${date}</p>`}${warning}
${manySites && overviewHtml(portfolio, catalog)}<div${manySites && html` class="many"`}>${SITES_GO_HERE}</div>
<footer class="small">${words.borrowedHeader}</footer>`;
      const title = [...(hasOverview ? [] : [host]), words.headings.report, date].filter(Boolean).join(' · ');
      const [before = '', after = ''] = htmlPage(title, body, AUDIT_STYLE, code).split(SITES_GO_HERE.text);
      yield before;
      yield* held;
      yield after;
    },
  };
}

function overviewHtml({ rows, head, groups, totals }: Portfolio, catalog: Catalog): Content {
  const { headings, report: words } = catalog.audit;
  const links = new Map(rows.map(({ site }, index) => [site, html`<a href="#site-${index + 1}">${site}</a>`]));
  const link = (site: string): Content => links.get(site) ?? site;
  const cells = rows.map(({ site, verdicts, tally, problem }) => [
    link(site),
    ...verdicts.map(badge),
    tally.map(badge),
    problem,
  ]);
  return [
    totals.map(noticeHtml),
    groups.length > 0 && html`<h2 class="part">${words.many.across}</h2>`,
    groups.map((group) => groupHtml(group, link, catalog)),
    rows.length > 0 &&
      html`<h2 class="part">${headings.summary}</h2>${tableHtml({ label: headings.summary, head, rows: cells, class: 'portfolio' })}`,
  ];
}

/** A long list of sites is folded away, since the summary has them all. */
function groupHtml(group: FindingGroup, link: (site: string) => Content, catalog: Catalog): Markup {
  const sites = [...group.sites].map((site, index) => [index > 0 && ', ', link(site)]);
  const amount = catalog.audit.report.many.sites(sites.length);
  const body =
    sites.length > SITES_SHOWN
      ? html`<details class="small"><summary>${amount}</summary>${sites}</details>`
      : html`<p class="small">${amount}: ${sites}</p>`;
  return findingHtml(group, body, catalog);
}
