import { en } from '../../messages/en/index.ts';
import { minuteText, monitorWords } from '../../messages/en/monitor.ts';
import { QUESTIONS } from '../../model/audit-report.ts';
import type { Alert, Health, SiteStatus, TrendPoint } from '../../model/monitor.ts';
import { verdictLabel } from '../audit/answers-view.ts';
import { answersHtml } from '../audit/html-answers.ts';
import { badge, noticeHtml } from '../audit/html-parts.ts';
import { type Content, html, htmlPage, type Markup } from '../html.ts';
import { problemsHtml, timelineHtml } from './site-page.ts';
import { filterStyle, HEALTH_TONES, MONITOR_STYLE } from './style.ts';
import { trendChart } from './trend-chart.ts';

const HEALTHS: readonly Health[] = ['error', 'warning', 'fine'];
const PROBLEMS_IN_ROW = 2;
const CHANGES_FOR_CLIENT = 10;

/** What the overview and a client's file need of a site. It holds no report, so thousands fit in memory. */
export interface SiteRow extends Pick<SiteStatus, 'site' | 'client' | 'health'> {
  isFailing: boolean;
  /** Lower is worse. */
  rank: number;
  cells: Markup;
  /** Only for a site with a client. */
  section: Markup | null;
}

interface Overview {
  rows: readonly SiteRow[];
  checkedAt: string | null;
  trend: readonly TrendPoint[];
  notices: readonly Alert[];
  sitePath(site: string): string;
  clientPath(client: string): string;
}

interface ClientReport extends Pick<Overview, 'rows' | 'checkedAt'> {
  client: string;
  /** Those of the client's sites that the monitor could not audit, save or show. */
  faultySites: readonly string[];
}

export function siteRow({ site, client, health, problems, report, history }: SiteStatus): SiteRow {
  const open = problems.filter(({ acceptance }) => acceptance === null);
  const isFailing = open.some((problem) => problem.isFailing);
  const titles = open
    .slice(0, PROBLEMS_IN_ROW)
    .map(({ title, severity }) => html`<span class="problem ${severity}">${title}</span>`);
  const rest = [
    ...(open.length > PROBLEMS_IN_ROW ? [`${open.length - PROBLEMS_IN_ROW} more`] : []),
    ...(problems.length > open.length ? [`${problems.length - open.length} accepted`] : []),
  ];
  const verdicts = QUESTIONS.map(
    (question) => html`<td>${badge(verdictLabel(question, report.answers[question].verdict, en))}</td>`,
  );
  const lastChange = history.find(({ kind }) => kind !== 'first-audit')?.at.slice(0, 10) ?? '';
  const isOutOfSearch = health === 'error' && report.answers.search.verdict !== 'yes';
  return {
    site,
    client,
    health,
    isFailing,
    rank: HEALTHS.indexOf(health) * 3 + (isOutOfSearch ? 0 : isFailing ? 1 : 2),
    cells: html`${verdicts}<td class="findings">${titles}<span class="small">${rest.join(', ')}</span></td><td class="day">${lastChange}</td>`,
    section:
      client === null
        ? null
        : html`${answersHtml(report, en)}${problems.length > 0 && html`<h3 class="part">Findings</h3>`}${problemsHtml(problems, false)}
<h3 class="part">Timeline</h3>${timelineHtml(history.slice(0, CHANGES_FOR_CLIENT), CHANGES_FOR_CLIENT)}`,
  };
}

const worstFirst = (rows: readonly SiteRow[]): SiteRow[] =>
  rows.toSorted((a, b) => a.rank - b.rank || (a.site < b.site ? -1 : 1));
const nameOf = (site: string): string => site.replace(/^https:\/\//, '');

export function overviewPage({ rows, checkedAt, trend, notices, sitePath, clientPath }: Overview): string {
  const clients = [...new Set(rows.flatMap(({ client }) => client ?? []))].sort(new Intl.Collator('en').compare);
  const numbers = new Map<string | null, number>(clients.map((client, index) => [client, index]));
  const lines = worstFirst(rows).map(
    ({ site, client, health, cells }) => html`<tr data-health="${health}" data-client="${numbers.get(client) ?? ''}">
<th scope="row"><a href="${sitePath(site)}">${nameOf(site)}</a>${client !== null && html` <small>${client}</small>`}</th>${cells}</tr>\n`,
  );
  const files = clients.map((client) => html`<li><a href="${clientPath(client)}">${client}</a></li>`);
  const body = html`${headerHtml('', monitorWords.title, rows, checkedAt)}
${notices.map((notice) => noticeHtml({ text: monitorWords.notice(notice), tone: 'error' }))}
${checkedAt !== null && trendChart(trend, checkedAt)}<h2 class="part">Sites</h2>${filtersHtml(clients)}${sitesTable(lines)}
${clients.length > 0 && html`<h2 class="part">Reports for clients</h2><p class="small">Each is one file, with that client's sites alone.</p><ul class="clients">${files}</ul>`}`;
  return htmlPage(monitorWords.title, body, MONITOR_STYLE + filterStyle(clients.length));
}

/** Self-contained, and made from that client's rows alone. */
export function clientPage({ client, rows, checkedAt, faultySites }: ClientReport): string {
  const sorted = worstFirst(rows);
  const lines = sorted.map(
    ({ site, cells }, index) =>
      html`<tr><th scope="row"><a href="#site-${index + 1}">${nameOf(site)}</a></th>${cells}</tr>\n`,
  );
  const sections = sorted.map(
    ({ site, section }, index) =>
      html`<section class="site" id="site-${index + 1}"><header><h2>${nameOf(site)}</h2></header>${section}</section>\n`,
  );
  const notices = faultySites.map((site) => noticeHtml({ text: monitorWords.maybeStale(site), tone: 'warning' }));
  const body = html`${headerHtml(monitorWords.title, client, rows, checkedAt)}${notices}<h2 class="part">Sites</h2>${sitesTable(lines)}
<div class="many">${sections}</div><footer class="small">${en.audit.borrowedHeader}</footer>`;
  return htmlPage(`${client} · ${monitorWords.title}`, body, MONITOR_STYLE);
}

function headerHtml(kicker: string, title: string, rows: readonly SiteRow[], checkedAt: string | null): Markup {
  const tiles = HEALTHS.map((health) => {
    const amount = rows.filter((row) => row.health === health).length;
    return html`<div class="${amount > 0 && HEALTH_TONES[health]}"><dt>${monitorWords.health[health]}</dt><dd><strong>${amount}</strong></dd></div>`;
  });
  return html`<p class="kicker">${kicker}</p><h1>${title}</h1>
${checkedAt !== null && html`<p class="muted">${monitorWords.checked(rows.length, minuteText(checkedAt))}</p>`}<dl class="answers tiles">${tiles}</dl>`;
}

function filtersHtml(clients: readonly string[]): Markup {
  const choices = HEALTHS.map(
    (health) =>
      html`<label><input type="radio" name="health" value="${health}"> ${monitorWords.health[health]}</label>`,
  );
  const options = clients.map((client, index) => html`<option value="${index}">${client}</option>`);
  return html`<div class="filters"><fieldset><legend>Show</legend><label><input type="radio" name="health" checked> All</label>${choices}</fieldset>
${clients.length > 1 && html`<label>Client <select><option>All clients</option>${options}</select></label>`}</div>`;
}

function sitesTable(lines: Content): Markup {
  const { columns } = en.audit;
  const head = [columns.site, ...QUESTIONS.map((question) => columns[question]), columns.findings, 'Last change'];
  return html`<div class="scrolls" role="group" aria-label="Sites" tabindex="0"><table class="sites">
<thead><tr>${head.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead><tbody>${lines}</tbody></table></div>`;
}
