import type { Catalog } from '../../messages/catalog.ts';
import type { Finding } from '../../model/finding.ts';
import { type Content, html, type Markup } from '../html.ts';
import type { Label } from './answers-view.ts';

export function badge({ text, tone }: Label): Markup {
  return html`<span class="badge${tone !== null && ` ${tone}`}">${text}</span>`;
}

export function noticeHtml({ text, tone }: Label): Markup {
  return html`<p class="notice ${tone}">${text}</p>`;
}

export function listHtml(items: readonly string[]): Markup {
  return html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

export function remedyHtml(remedy: string, { audit }: Catalog): Content {
  return remedy !== '' && html`<p><b>${audit.report.remedy}</b> ${remedy}</p>`;
}

/** A reader gets the title. The code is there for whoever searches the file. */
export function findingHtml(
  { code, severity, title, remedy }: Pick<Finding, 'code' | 'severity'> & { title: string; remedy: string },
  body: Content,
  catalog: Catalog,
): Markup {
  const label = badge({ text: catalog.audit.report.severities[severity], tone: severity });
  return html`<div class="item finding ${severity}" data-code="${code}"><p>${label} <b>${title}</b></p>
${body}${remedyHtml(remedy, catalog)}</div>\n`;
}

export interface TableContent {
  /** For a screen reader. */
  label: string;
  caption?: string;
  class?: string;
  head: readonly string[];
  /** The first cell of each row heads it. */
  rows: readonly (readonly Content[])[];
}

/** On a narrow screen it scrolls, also by keyboard. */
export function tableHtml({ label, caption, class: name = '', head, rows }: TableContent): Markup {
  const rowHtml = ([first = '', ...rest]: readonly Content[]): Markup =>
    html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>\n`;
  return html`<div class="scrolls" role="group" aria-label="${label}" tabindex="0"><table class="${name}">
${caption !== undefined && html`<caption>${caption}</caption>`}<thead><tr>${head.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
<tbody>${rows.map(rowHtml)}</tbody></table></div>`;
}
