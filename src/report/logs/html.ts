import { crawlerWords } from '../../messages/en/crawlers.ts';
import { amount, logWords } from '../../messages/en/logs.ts';
import type { DayActivity, LogReport } from '../../model/log-report.ts';
import { html, htmlPage, type Markup } from '../html.ts';
import { dayChart, purposesIn } from './chart.ts';
import { type Fact, type Grid, logView } from './view.ts';

const STYLE = `
.lead { font-size: 1.1rem } section { break-inside: avoid; border-top: 1px solid var(--line) }
svg { width: 100%; height: auto } svg path { stroke: var(--line) } svg text { fill: var(--muted); font-size: 13px }
.legend { display: flex; flex-wrap: wrap; gap: .3rem 1.2rem; padding: 0; list-style: none }
.legend span { display: inline-block; width: .8em; height: .8em; margin-right: .4em; print-color-adjust: exact }
dl { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr); gap: .1rem .8rem }
dt { grid-column: 1; color: var(--muted) } dd { grid-column: 2; margin: 0 }
dt.attention { color: var(--warn); font-weight: 600 }`;

function gridHtml({ head, rows, numeric }: Grid, label: string): Markup {
  const kind = (column: number): Markup | false => numeric.includes(column) && html` class="number"`;
  return html`<div class="scrolls" role="group" aria-label="${label}" tabindex="0"><table>
<thead><tr>${head.map((title, column) => html`<th${kind(column)}>${title}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map((cell, column) => html`<td${kind(column)}>${cell}</td>`)}</tr>\n`)}</tbody>
</table></div>`;
}

function factHtml({ label, lines, needsAttention }: Fact): Markup {
  return html`<dt${needsAttention && html` class="attention"`}>${label}</dt>${lines.map((line) => html`<dd>${line}</dd>`)}\n`;
}

function daysHtml(days: readonly DayActivity[]): Markup {
  const purposes = purposesIn(days);
  const figures: Grid = {
    head: ['Day (UTC)', ...purposes.map((purpose) => crawlerWords.purposes[purpose].name)],
    rows: days.map(({ day, requests }) => [day, ...purposes.map((purpose) => amount(requests[purpose] ?? 0))]),
    numeric: purposes.map((_, index) => index + 1),
  };
  return html`<h2>${logWords.chart}</h2>${dayChart(days)}
<details><summary>${logWords.figures}</summary>${gridHtml(figures, logWords.chart)}</details>`;
}

export function logHtml(report: LogReport, source: string): string {
  const { summary, notes, overview, details, unknownBots } = logView(report, source);
  const sections = details.map(
    ({ heading, facts }) => html`<section><h3>${heading}</h3><dl>${facts.map(factHtml)}</dl></section>`,
  );
  const body = html`<h1>${logWords.title}</h1>
<p class="lead">${summary.join(' ')}</p>
<ul class="muted">${notes.map((note) => html`<li>${note}</li>`)}</ul>
${report.days.length > 0 && daysHtml(report.days)}
${sections.length > 0 && html`<h2>${logWords.overview}</h2>${gridHtml(overview, logWords.overview)}<h2>${logWords.details}</h2>${sections}`}
${unknownBots.rows.length > 0 && html`<h2>${logWords.unknownBots}</h2>${gridHtml(unknownBots, logWords.unknownBots)}`}`;
  return htmlPage(logWords.title, body, STYLE);
}
