import type { JSX } from 'preact';
import { answerViews, type CauseView, gridView, type SiteReport, sectionsView } from '../../report.ts';
import { useLanguage } from '../app/language.ts';
import { Card } from '../ui/card.tsx';
import { Icon } from '../ui/icon.tsx';

export function Answers({ report }: { report: SiteReport }): JSX.Element {
  const { catalog } = useLanguage();
  return (
    <div class="answers">
      {answerViews(report, catalog).map(({ question, verdict, summary, causes, notes }) => (
        <div key={question} class={`card answer stack tight ${verdict.tone}`}>
          <h3>{question}</h3>
          <p class="verdict">
            <Icon name={verdict.tone} />
            {verdict.text}
          </p>
          <p class="hint">{summary}</p>
          <Causes causes={causes} />
          <Causes causes={notes} isAside />
        </div>
      ))}
    </div>
  );
}

function Causes({ causes, isAside = false }: { causes: CauseView[]; isAside?: boolean }): JSX.Element | null {
  const words = useLanguage().catalog.audit.report;
  if (causes.length === 0) return null;
  return (
    <ul class="causes">
      {causes.map(({ problem, pages, remedy }) => (
        <li key={problem + pages} class={`stack tight ${isAside ? 'hint' : ''}`}>
          <p>{problem}</p>
          {pages !== '' && <p class="hint">{pages}</p>}
          {remedy !== '' && (
            <p>
              <strong>{words.remedy}</strong> {remedy}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

export function OperatorGrid({ report }: { report: SiteReport }): JSX.Element {
  const { catalog } = useLanguage();
  const words = catalog.audit.report.grid;
  const { head, rows, legend } = gridView(report, catalog);
  return (
    <Card title={words.title}>
      <table class="uses">
        <thead>
          <tr>
            {head.map((title, column) => (
              <th key={title} scope="col" class={column === 0 ? undefined : 'use'}>
                {title}
              </th>
            ))}
            <th scope="col" class="why">
              {words.why}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ operator, products, cells, reasons }) => (
            <tr key={operator}>
              <th scope="row">
                {operator} <span class="hint">{products}</span>
              </th>
              {cells.map(({ text, tone }, column) => (
                <td key={head[column + 1]} class="use">
                  <span class={tone === null ? 'hint' : `badge ${tone}`}>{text}</span>
                </td>
              ))}
              <td class="why hint">{reasons.join(' ')}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">{legend}</p>
    </Card>
  );
}

export function Sections({ report }: { report: SiteReport }): JSX.Element | null {
  const { catalog } = useLanguage();
  const view = sectionsView(report, catalog);
  if (view === null) return null;
  return (
    <Card title={catalog.audit.report.sections.title} hint={view.hint}>
      <ul class="shares">
        {view.rows.map(({ name, size, closedShare, tone, lines }) => (
          <li key={name}>
            <p>
              <strong>{name}</strong> <span class="hint">{size}</span>
            </p>
            <div class={`share ${tone}`}>{closedShare > 0 && <div style={{ width: `${closedShare * 100}%` }} />}</div>
            <div class="hint">
              {lines.map((line) => (
                <p key={line}>{line}</p>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
