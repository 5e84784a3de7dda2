import { en } from '../../messages/en/index.ts';
import { minuteText, monitorWords } from '../../messages/en/monitor.ts';
import { QUESTIONS } from '../../model/audit-report.ts';
import type { HistoryEntry, Problem, SiteStatus } from '../../model/monitor.ts';
import { type Label, verdictLabel } from '../audit/answers-view.ts';
import { badge } from '../audit/html-parts.ts';
import { siteHtml } from '../audit/html-site.ts';
import { type Content, html, htmlPage, type Markup } from '../html.ts';
import { MONITOR_STYLE } from './style.ts';

export const CHANGES_ON_PAGE = 50;
const REMARKS_SHOWN = 8;
const LONGEST_DIFF = 20_000;

export function sitePage(status: SiteStatus): string {
  const { site, client, report, problems, history } = status;
  const answers = QUESTIONS.map(
    (question) =>
      html`<span class="answer">${en.audit.columns[question]} ${badge(verdictLabel(question, report.answers[question].verdict, en))}</span> `,
  );
  const body = html`<nav><a href="../index.html">← ${monitorWords.title}</a></nav>
<p class="kicker">${client ?? ''}</p><h1>${new URL(site).host}</h1>
<p>${answers}</p>${problemsHtml(problems, true)}<h2 class="part">Timeline</h2>${timelineHtml(history, CHANGES_ON_PAGE)}
<h2 class="part">Latest result</h2><p class="small">${monitorWords.datedByChange}</p>${siteHtml(report, { level: 2 })}`;
  return htmlPage(`${new URL(site).host} · ${monitorWords.title}`, body, MONITOR_STYLE);
}

function problemLabel({ severity, acceptance }: Problem): Label {
  return acceptance === null
    ? { text: en.audit.report.severities[severity], tone: severity }
    : { text: monitorWords.accepted(acceptance), tone: 'info' };
}

/** `isInternal`: for the one who runs the monitor, with the codes and with the reasons, which a client should not read. */
export function problemsHtml(problems: readonly Problem[], isInternal: boolean): Content {
  return problems.map((problem) => {
    const { title, message, code, acceptance } = problem;
    const label = problemLabel(problem);
    const reason = isInternal && acceptance?.reason ? html`<p class="small">${acceptance.reason}</p>` : null;
    return html`<div class="item ${label.tone}"><p>${badge(label)} <b>${title}</b> ${isInternal && html`<code class="small">${code}</code>`}</p><p>${message}</p>${reason}</div>\n`;
  });
}

export function timelineHtml(history: readonly HistoryEntry[], most: number): Markup {
  const earlier = history.length - most;
  return html`<ol class="timeline">${history.slice(0, most).map(entryHtml)}</ol>
${earlier > 0 && html`<p class="small">${monitorWords.earlierChanges(earlier)}</p>`}`;
}

function entryHtml({ at, kind, remarks, diff }: HistoryEntry): Markup {
  const tone = kind === 'mended' ? 'success' : (remarks[0]?.severity ?? 'info');
  const sentences = remarks.slice(0, REMARKS_SHOWN).map(({ message }) => message);
  if (remarks.length > REMARKS_SHOWN) sentences.push(monitorWords.more(remarks.length - REMARKS_SHOWN));
  if (remarks.length === 0) sentences.push(monitorWords.noStandingErrors);
  return html`<li class="${tone}"><p><time datetime="${at}">${minuteText(at)}</time> ${badge({ text: monitorWords.kinds[kind], tone })}</p>
${sentences.map((sentence) => html`<p>${sentence}</p>`)}${diff !== null && diffHtml(diff)}</li>\n`;
}

function diffHtml(diff: string): Markup {
  if (diff.length > LONGEST_DIFF) return html`<p class="small">${monitorWords.longDiff}</p>`;
  const tones: Partial<Record<string, string>> = { '+': 'success', '-': 'error' };
  const lines = diff
    .trimEnd()
    .split(/\r?\n/)
    .slice(2)
    .map((line) => html`<span class="${tones[line.charAt(0)] ?? ''}">${line}</span>\n`);
  return html`<details><summary>The change in robots.txt</summary><pre>${lines}</pre></details>`;
}
