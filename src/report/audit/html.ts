import { splitLines } from '../../edit/line-edits.ts';
import { en } from '../../messages/en/index.ts';
import { describeFinding } from '../../messages/finding.ts';
import { shorten, visible } from '../../messages/quote.ts';
import { QUESTIONS, type SiteReport } from '../../model/audit-report.ts';
import type { Finding } from '../../model/finding.ts';
import { tally } from '../findings-text.ts';
import { type Content, html, htmlPage, type Markup } from '../html.ts';
import type { AuditFormat } from './format.ts';
import { answerViews, editView, originLines, overviewLine, type PageView, pageViews, verdictTone } from './view.ts';

const words = en.audit;
/** Written as references, so that a copy of the new file stays exact while the report's own bytes stay harmless. */
const CONTROLS = /[^\P{C}\n\t]/gu;

const STYLE = `
:root { --good: #146c36; --bad: #b3261e; --shade: #f4f6f9 }
@media screen and (prefers-color-scheme: dark) { :root { --good: #6fd596; --bad: #ff9b92; --shade: #202631 } }
a { color: inherit } .good { color: var(--good) } .bad, .error b { color: var(--bad) } .doubtful, .warning b { color: var(--warn) }
.site h2 { font-size: 1.5rem; margin-bottom: 0 } h3 { font-size: 1.15rem; margin-top: 2rem } h4 { margin: 0; break-after: avoid }
.answers { display: grid; grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr)); gap: .8rem; break-inside: avoid }
.answers div { padding: .8rem 1rem; border: 1px solid var(--line); border-radius: .5rem }
.answers dt { font-weight: 600 } .answers dd { margin: 0 } .answers strong { display: block; font-size: 1.6rem }
.finding { margin: 1rem 0; padding-left: .9rem; border-left: 4px solid var(--line); break-inside: avoid }
.finding p { margin: .25rem 0 } .error { border-color: var(--bad) } .warning { border-color: var(--warn) }
.finding code { font-weight: 400; font-size: .85rem } th, td { padding-block: .2rem } td.bad { font-weight: 600 }
pre { padding: .6rem .8rem; background: var(--shade); white-space: pre-wrap; overflow-wrap: anywhere; font-size: .85rem }
@media print { body { max-width: none; margin: 0; font-size: 10pt } .scrolls { overflow: visible } .many .site { break-before: page } }`;

function findingHtml(found: Finding, lines: readonly string[]): Markup {
  const { title, problem, remedy } = describeFinding(found, en);
  const line = found.line === null ? undefined : lines[found.line - 1];
  return html`<div class="finding ${found.severity}">
<h4><b>${found.severity === 'info' ? 'note' : found.severity}</b> · ${title} <code class="muted">${found.code}</code></h4>
${line !== undefined && html`<pre>${found.line} | ${visible(shorten(line, 160))}</pre>`}<p>${problem}</p><p>${remedy}</p></div>\n`;
}

function findingsHtml({ findings, robots, unchangedFindings }: SiteReport): Markup {
  const lines = findings.some(({ line }) => line !== null) ? splitLines(robots.text ?? '') : [];
  const none = html`<p class="good">${unchangedFindings ? words.noChanges : words.noFindings}</p>`;
  return html`<h3>${words.headings.findings}</h3>${findings.length === 0 ? none : findings.map((found) => findingHtml(found, lines))}`;
}

function tableHtml(label: string, head: readonly string[], rows: Content): Markup {
  return html`<div class="scrolls" role="group" aria-label="${label}" tabindex="0"><table>
<thead><tr>${head.map((title) => html`<th>${title}</th>`)}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

function pageHtml({ url, head, rows }: PageView): Markup {
  const body = rows.map(
    ({ cells, tone }) =>
      html`<tr>${cells.map((cell, column) => html`<td${column === 3 && html` class="${tone}"`}>${cell}</td>`)}</tr>\n`,
  );
  return html`<h3>${words.headings.crawlers}</h3><p class="muted">${url}</p>${tableHtml(url, head, body)}`;
}

const listHtml = (items: readonly string[]): Markup => html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;

function patchHtml(report: SiteReport): Content {
  const { edit, patch, fixedText } = report;
  if (edit === null || patch === null) return null;
  const { intro, effects } = editView(edit, report, en);
  const lines = patch
    .split(/(?<=\n)/)
    .map((line) =>
      /^[+-]/.test(line) ? html`<span class="${line[0] === '+' ? 'good' : 'bad'}">${line}</span>` : line,
    );
  return html`<h3>${words.headings.patch}</h3><p>${intro}</p>${listHtml(effects)}<pre>${lines}</pre>
<h3>${words.headings.newFile}</h3><pre>\n${fixedText}</pre>`;
}

function siteHtml(report: SiteReport, id: string): Markup {
  const answers = answerViews(report, en).map(
    ({ question, verdict, tone, reasons }) =>
      html`<div><dt>${question}</dt><dd><strong class="${tone}">${verdict}</strong>${reasons}</dd></div>`,
  );
  const origins = originLines(report, en);
  const body =
    report.unchangedFindings === undefined
      ? html`<dl class="answers">${answers}</dl>${findingsHtml(report)}${pageViews(report, en).map(pageHtml)}
${origins.length > 0 && html`<h3>${words.headings.origins}</h3>${listHtml(origins)}`}${patchHtml(report)}`
      : findingsHtml(report);
  return html`<section class="site" id="${id}"><h2>${report.site}</h2>
<p class="muted">${report.auditedAt.slice(0, 16).replace('T', ' ')} UTC · ${overviewLine(report, en)}</p>${body}</section>\n`;
}

function summaryRow({ site, answers, findings }: SiteReport, id: string): Markup {
  const verdicts = QUESTIONS.map((question) => {
    const { verdict } = answers[question];
    return html`<td class="${verdictTone(question, verdict)}">${words.verdicts[verdict]}</td>`;
  });
  return html`<tr><td><a href="#${id}">${site}</a></td>${verdicts}<td>${tally(findings)}</td></tr>\n`;
}

const withoutControls = (text: string): string => text.replace(CONTROLS, (control) => `&#${control.codePointAt(0)};`);

/** The summary comes first, so the sites wait until the end: as bytes, which take far less memory than strings. */
export function auditHtml(): AuditFormat {
  const [rows, sections] = [[] as Markup[], [] as Uint8Array[]];
  const { columns, headings } = words;
  let lastSite = '';
  return {
    site: (report) => {
      const id = `site-${sections.length + 1}`;
      rows.push(summaryRow(report, id));
      sections.push(new TextEncoder().encode(withoutControls(siteHtml(report, id).text)));
      lastSite = report.site;
      return '';
    },
    *end() {
      const hasMany = rows.length > 1;
      const head = [columns.site, ...QUESTIONS.map((question) => columns[question]), columns.findings];
      const body = html`<h1>${headings.report}</h1><p class="muted">${words.borrowedHeader}</p>
${hasMany && html`<h2>${headings.summary}</h2>${tableHtml(headings.summary, head, rows)}`}
<div${hasMany && html` class="many"`}><!--sites--></div>`;
      const page = htmlPage(hasMany ? headings.report : `${headings.report}: ${lastSite}`, body, STYLE);
      const [before = '', after = ''] = withoutControls(page).split('<!--sites-->');
      yield before;
      for (const section of sections) yield new TextDecoder().decode(section);
      yield after;
    },
  };
}
