import type { JSX } from 'preact';
import { answerViews, type CauseView, gridView, type SiteReport, sectionsView } from '../../report.ts';
import { useLanguage, useTools } from '../app/language.ts';
import { Button } from '../ui/buttons.tsx';
import { Card } from '../ui/card.tsx';
import { Icon } from '../ui/icon.tsx';

export interface AnswersProps {
  report: SiteReport;
  /** Audits again, for a file that refuses training. Undefined where a stance was already chosen. */
  onRefuseTraining: (() => void) | undefined;
}

export function Answers({ report, onRefuseTraining }: AnswersProps): JSX.Element {
  const { catalog } = useLanguage();
  const texts = useTools().audit;
  const { training } = report.answers;
  const isOpenToTraining = [...training.causes, ...training.notes].some(({ code }) => code === 'open-to-training');
  const answers = answerViews(report, catalog);
  const explained = answers.filter(({ causes, notes }) => causes.length + notes.length > 0);
  return (
    <>
      <div class="answers">
        {answers.map(({ question, verdict, summary }) => (
          <div key={question} class={`card answer stack tight ${verdict.tone}`}>
            <h3>{question}</h3>
            <p class="verdict">
              <Icon name={verdict.tone} />
              {verdict.text}
            </p>
            <p class="hint">{summary}</p>
          </div>
        ))}
      </div>
      {explained.length > 0 && (
        <Card title={catalog.audit.report.causes}>
          {explained.map(({ question, verdict, causes, notes }) => (
            <div key={question} class="causes">
              <h3>
                {question} <span class={`badge ${verdict.tone}`}>{verdict.text}</span>
              </h3>
              <ul>
                {causes.map((cause) => (
                  <Cause key={cause.problem} cause={cause} class={verdict.tone} />
                ))}
                {notes.map((note) => (
                  <Cause key={note.problem} cause={note} class="hint" />
                ))}
              </ul>
            </div>
          ))}
          {isOpenToTraining && onRefuseTraining !== undefined && (
            <div class="row causes-action">
              <Button kind="small" icon="edit" onClick={onRefuseTraining}>
                {texts.refuseTraining}
              </Button>
            </div>
          )}
        </Card>
      )}
    </>
  );
}

function Cause({ cause: { problem, pages, remedy }, class: look }: { cause: CauseView; class: string }): JSX.Element {
  const words = useLanguage().catalog.audit.report;
  const { presets } = useTools();
  // A preset is called what the form calls it.
  const shownRemedy = Object.entries(presets).reduce(
    (text, [id, name]) => text.replace(new RegExp(`(?<=["«»])${id}(?=["«»])`), name),
    remedy,
  );
  return (
    <li class={look}>
      <p>{problem}</p>
      {pages !== '' && <p class="hint">{pages}</p>}
      {remedy !== '' && (
        <p>
          <strong>{words.remedy}</strong> {shownRemedy}
        </p>
      )}
    </li>
  );
}

export function OperatorGrid({ report }: { report: SiteReport }): JSX.Element | null {
  const { catalog } = useLanguage();
  const words = catalog.audit.report.grid;
  const view = gridView(report, catalog);
  if (view === null) return null;
  const { head, rows, hasReasons, legend } = view;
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
            {hasReasons && (
              <th scope="col" class="why">
                {words.why}
              </th>
            )}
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
              {hasReasons && <td class="why hint">{reasons.join(' ')}</td>}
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
