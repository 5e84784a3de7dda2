import { logWords } from '../../messages/en/logs.ts';
import type { LogReport } from '../../model/log-report.ts';
import { html, htmlPage, type Markup } from '../html.ts';
import type { DayChart } from './chart.ts';
import { type LogSection, type LogTable, logView } from './view.ts';

const PLOT = { left: 76, top: 12, width: 850, height: 240 };
const [WIDTH, HEIGHT] = [960, 280];
const MOST_LABELS = 8;
const WIDEST_BAR = 64;
const STYLE = `
.lead { font-size: 1.1rem } section { break-inside: avoid; border-top: 1px solid var(--line) }
svg { width: 100%; height: auto } svg path { stroke: var(--line) } svg text { fill: var(--muted); font-size: 13px }
.legend { display: flex; flex-wrap: wrap; gap: .3rem 1.2rem; padding: 0; list-style: none }
.legend span { display: inline-block; width: .8em; height: .8em; margin-right: .4em; print-color-adjust: exact }
dl { display: grid; grid-template-columns: 6.5rem minmax(0, 1fr); gap: .1rem .8rem }
dt { grid-column: 1; color: var(--muted) } dd { grid-column: 2; margin: 0 }
dt.attention { color: var(--warn); font-weight: 600 }`;

function tableHtml({ head, rows, numeric }: LogTable, label: string): Markup {
  const kind = (column: number): Markup | false => numeric.includes(column) && html` class="number"`;
  return html`<div class="scrolls" role="group" aria-label="${label}" tabindex="0"><table>
<thead><tr>${head.map((title, column) => html`<th${kind(column)}>${title}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map((cell, column) => html`<td${kind(column)}>${cell}</td>`)}</tr>\n`)}</tbody>
</table></div>`;
}

function sectionHtml({ heading, facts }: LogSection): Markup {
  const terms = facts.map(
    ({ label, lines, needsAttention }) =>
      html`<dt${needsAttention && html` class="attention"`}>${label}</dt>${lines.map((line) => html`<dd>${line}</dd>`)}\n`,
  );
  return html`<section><h3>${heading}</h3><dl>${terms}</dl></section>`;
}

function plotHtml({ ticks, bars }: DayChart): Markup {
  const heightOf = (share: number): number => (share * PLOT.height) / 100;
  const yOf = (share: number): string => (PLOT.top + PLOT.height - heightOf(share)).toFixed(1);
  const slot = PLOT.width / bars.length;
  const barWidth = Math.min(WIDEST_BAR, slot * 0.8);
  const grid = ticks.map(
    ({ label, share }) => html`<path d="M${PLOT.left} ${yOf(share)}h${PLOT.width}"/>
<text x="${PLOT.left - 8}" y="${yOf(share)}" dy="4" text-anchor="end">${label}</text>`,
  );
  const stacks = bars.map(({ day, parts }, index) => {
    const middle = PLOT.left + slot * (index + 0.5);
    let stacked = 0;
    const rectangles = parts.map(({ colour, share, title }) => {
      stacked += share;
      return html`<rect x="${(middle - barWidth / 2).toFixed(1)}" y="${yOf(stacked)}" width="${barWidth.toFixed(1)}"
height="${heightOf(share).toFixed(1)}" fill="${colour}"><title>${title}</title></rect>`;
    });
    const isLabelled = index % Math.ceil(bars.length / MOST_LABELS) === 0;
    return [
      rectangles,
      isLabelled && html`<text x="${middle.toFixed(1)}" y="${HEIGHT - 8}" text-anchor="middle">${day}</text>`,
    ];
  });
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${logWords.chart}">${grid}${stacks}</svg>`;
}

function chartHtml(chart: DayChart): Markup {
  const legend = chart.legend.map(
    ({ colour, name }) => html`<li><span style="background:${colour}"></span>${name}</li>`,
  );
  return html`<h2>${logWords.chart}</h2>${plotHtml(chart)}<ul class="legend">${legend}</ul>
${chart.note !== null && html`<p class="muted">${chart.note}</p>`}
<details><summary>${logWords.figures}</summary>${tableHtml(chart.figures, logWords.chart)}</details>`;
}

function titledTable(title: string, table: LogTable): Markup | false {
  return table.rows.length > 0 && html`<h2>${title}</h2>${tableHtml(table, title)}`;
}

/** One page that needs no other file. `source` names the robots.txt. */
export function logHtml(report: LogReport, source?: string): string {
  const { summary, notes, chart, overview, balance, referrals, details, unknownBots } = logView(report, source);
  const body = html`<h1>${logWords.title}</h1>
<p class="lead">${summary.join(' ')}</p>
<ul class="muted">${notes.map((note) => html`<li>${note}</li>`)}</ul>
${chart !== null && chartHtml(chart)}
${titledTable(logWords.overview, overview)}
${titledTable(logWords.balance, balance)}
${balance.rows.length > 0 && html`<p class="muted">${logWords.balanceMeaning}</p>${referrals.map(sectionHtml)}`}
${details.length > 0 && html`<h2>${logWords.details}</h2>${details.map(sectionHtml)}`}
${titledTable(logWords.unknownBots, unknownBots)}`;
  return htmlPage(logWords.title, body, STYLE);
}
