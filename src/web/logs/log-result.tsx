import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { LogReport } from '../../logs.ts';
import { type DayChart, type LogSection, type LogTable, logCsv, logHtml, logView } from '../../report.ts';
import { useLanguage, useTools } from '../app/language.ts';
import { Button } from '../ui/buttons.tsx';
import { Card, FoldedCard, Scroller } from '../ui/card.tsx';
import { download } from '../ui/files.ts';

export function LogResult({ report }: { report: LogReport }): JSX.Element {
  const { catalog } = useLanguage();
  const texts = useTools().logs;
  const words = catalog.logs;
  const view = useMemo(() => logView(report, undefined, catalog), [report, catalog]);
  const downloads = (
    <>
      <Button kind="small" icon="download" onClick={() => download('crawlers.html', logHtml(report), 'text/html')}>
        {texts.downloadReport}
      </Button>
      <Button kind="small" icon="download" onClick={() => download('crawlers.csv', logCsv(report), 'text/csv')}>
        {texts.downloadTable}
      </Button>
    </>
  );
  return (
    <>
      <Card title={words.title} actions={downloads}>
        <p role="status">{view.summary.join(' ')}</p>
        <ul class="hint log-notes">
          {view.notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
        {view.chart !== null && <Chart chart={view.chart} />}
        <div class="log-overview">
          <Table table={view.overview} label={words.overview} />
        </div>
      </Card>
      {view.balance.rows.length > 0 && (
        <Card title={words.balance} hint={words.balanceMeaning}>
          <Table table={view.balance} label={words.labels.operator} />
          <Sections sections={view.referrals} />
        </Card>
      )}
      {view.details.length > 0 && (
        <FoldedCard title={words.details} hint={texts.detailsHint}>
          <Sections sections={view.details} />
        </FoldedCard>
      )}
      {view.unknownBots.rows.length > 0 && (
        <FoldedCard title={words.unknownBots}>
          <Table table={view.unknownBots} label={words.unknownBots} />
        </FoldedCard>
      )}
    </>
  );
}

/** Made of boxes and not as a drawing, so that its labels keep their size on a narrow screen. */
function Chart({ chart: { ticks, bars, legend, note, figures } }: { chart: DayChart }): JSX.Element {
  const words = useLanguage().catalog.logs;
  return (
    <div class="stack tight">
      <h3>{words.chart}</h3>
      <div class="day-chart" role="img" aria-label={words.chart}>
        <div class="scale">
          {ticks.map(({ label }) => (
            <span key={label}>{label}</span>
          ))}
        </div>
        <div class="bars" style={{ '--steps': ticks.length - 1 }}>
          {bars.map(({ day, parts }) => (
            <div key={day}>
              {parts.map(({ colour, share, title }) => (
                <span key={title} title={title} style={{ height: `${share}%`, background: colour }} />
              ))}
            </div>
          ))}
        </div>
        <div class="days">
          <span>{bars[0]?.day}</span>
          {bars.length > 1 && <span>{bars.at(-1)?.day}</span>}
        </div>
      </div>
      <ul class="row chart-legend">
        {legend.map(({ colour, name }) => (
          <li key={name}>
            <span style={{ background: colour }} />
            {name}
          </li>
        ))}
      </ul>
      {note !== null && <p class="hint">{note}</p>}
      <details>
        <summary class="hint">{words.figures}</summary>
        <Table table={figures} label={words.figures} />
      </details>
    </div>
  );
}

function Table({ table: { head, rows, numeric }, label }: { table: LogTable; label: string }): JSX.Element | null {
  if (rows.length === 0) return null;
  const kind = (column: number): string | undefined => (numeric.includes(column) ? 'number' : undefined);
  return (
    <Scroller label={label}>
      <table>
        <thead>
          <tr>
            {head.map((title, column) => (
              <th key={title} scope="col" class={kind(column)}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.join()}>
              {row.map((cell, column) => (
                <td key={head[column]} class={kind(column)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function Sections({ sections }: { sections: LogSection[] }): JSX.Element {
  return (
    <>
      {sections.map(({ heading, facts }) => (
        <div key={heading} class="stack tight log-section">
          <h3>{heading}</h3>
          <dl>
            {facts.map(({ label, lines, needsAttention }) => (
              <Fragment key={label}>
                <dt class={needsAttention ? 'attention' : undefined}>{label}</dt>
                <dd>{lines.join('\n')}</dd>
              </Fragment>
            ))}
          </dl>
        </div>
      ))}
    </>
  );
}
