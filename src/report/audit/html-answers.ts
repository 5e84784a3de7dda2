import type { Catalog } from '../../messages/catalog.ts';
import type { SiteReport } from '../../model/audit-report.ts';
import { html, type Markup } from '../html.ts';
import { type AnswerView, answerViews } from './answers-view.ts';
import type { CauseView } from './causes-view.ts';
import { gridView } from './grid-view.ts';
import { badge, remedyHtml } from './html-parts.ts';
import { type SectionRow, sectionsView } from './sections-view.ts';

export function answersHtml(report: SiteReport, catalog: Catalog): Markup {
  const cards = answerViews(report, catalog).map(
    ({ question, verdict, summary }) =>
      html`<div class="${verdict.tone}"><dt>${question}</dt><dd><strong>${verdict.text}</strong>${summary}</dd></div>\n`,
  );
  return html`<dl class="answers">${cards}</dl>`;
}

export function causesHtml(report: SiteReport, catalog: Catalog): Markup[] | null {
  const explained = answerViews(report, catalog).filter(({ causes, notes }) => causes.length + notes.length > 0);
  return explained.length === 0 ? null : explained.map((answer) => explanationHtml(answer, catalog));
}

function explanationHtml({ question, verdict, causes, notes }: AnswerView, catalog: Catalog): Markup {
  const item = ({ problem, pages, remedy }: CauseView, tone: string): Markup =>
    html`<div class="item ${tone}"><p>${problem}</p>${pages !== '' && html`<p class="small">${pages}</p>`}${remedyHtml(remedy, catalog)}</div>\n`;
  return html`<div class="causes"><p>${question} ${badge(verdict)}</p>
${causes.map((cause) => item(cause, verdict.tone))}${notes.map((note) => item(note, 'muted'))}</div>`;
}

export function gridHtml(report: SiteReport, catalog: Catalog): Markup | null {
  const view = gridView(report, catalog);
  if (view === null) return null;
  const { head, rows, hasReasons, legend } = view;
  const [operatorTitle = '', ...useTitles] = head;
  const body = rows.map(
    ({ operator, products, cells, reasons }) =>
      html`<tr><th scope="row">${operator}${products !== '' && html` <small>${products}</small>`}</th>
${cells.map((cell) => html`<td class="use">${badge(cell)}</td>`)}${hasReasons && html`<td class="why">${reasons.join(' ')}</td>`}</tr>\n`,
  );
  return html`<table class="grid"><thead><tr><th scope="col">${operatorTitle}</th>
${useTitles.map((title) => html`<th scope="col" class="use">${title}</th>`)}${hasReasons && html`<th scope="col" class="why">${catalog.audit.report.grid.why}</th>`}</tr></thead>
<tbody>${body}</tbody></table><p class="small">${legend}</p>`;
}

export function sectionsHtml(report: SiteReport, catalog: Catalog): Markup | null {
  const view = sectionsView(report, catalog);
  return view && html`<p class="small">${view.hint}</p><ul class="sections">${view.rows.map(sectionHtml)}</ul>`;
}

function sectionHtml({ name, size, closedShare, tone, lines }: SectionRow): Markup {
  const closed = closedShare > 0 && html`<i style="width: ${(closedShare * 100).toFixed(1)}%"></i>`;
  return html`<li><span><b>${name}</b> <span class="small">${size}</span></span><span class="bar ${tone}">${closed}</span>
<span class="small">${lines.map((line, index) => html`${index > 0 && html`<br>`}${line}`)}</span></li>\n`;
}
