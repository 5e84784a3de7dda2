import type { ComponentChildren, JSX } from 'preact';
import { BarChart } from '../ui/bar-chart.tsx';
import { Card, FoldedCard, Scroller } from '../ui/card.tsx';
import { useWords } from '../ui/context.ts';
import { listItem, More, Notice, Table } from '../ui/parts.tsx';
import type { ReadingView } from './sections-view.ts';
import { type TrapControls, TrapsCard } from './traps-card.tsx';
import type { LogSection, LogView } from './view.ts';
import type { LogTable } from './wording.ts';

interface LogCardsProps {
  view: LogView;
  /** Unverified crawlers are all "claimed", so their identity gets no column. */
  isVerified: boolean;
  besideTitle?: ComponentChildren;
  trapControls?: TrapControls;
}

const PURPOSE_COLUMN = 2;

export function LogCards({ view, isVerified, besideTitle, trapControls }: LogCardsProps): JSX.Element {
  const words = useWords().catalog.logs;
  const { traps, serverErrors, chart, overview, reading, suspects, balance, details, unknownBots } = view;
  return (
    <>
      {traps !== null && <TrapsCard view={traps} controls={trapControls} />}
      <Card title={words.title} actions={besideTitle}>
        <p role="status">{view.summary.join(' ')}</p>
        {serverErrors.length > 0 && <Notice tone="warning">{serverErrors.join(' ')}</Notice>}
        <ul class="hint log-notes">{view.notes.map(listItem)}</ul>
        {chart !== null && (
          <>
            <h3>{words.chart}</h3>
            <BarChart {...chart} label={words.chart} />
            {chart.note !== null && <p class="hint">{chart.note}</p>}
            <More title={words.figures}>{table(chart.figures, words.figures)}</More>
          </>
        )}
        {overview.rows.length > 0 && <Overview overview={overview} isVerified={isVerified} />}
      </Card>
      {balance.rows.length > 0 && (
        <Card title={words.balance} hint={words.balanceMeaning}>
          {table(balance, words.labels.operator)}
          {view.referrals.map(section)}
        </Card>
      )}
      {reading !== null && <ReadingCard {...reading} />}
      {suspects.length > 0 && (
        <FoldedCard title={words.traps.suspects.title} hint={words.traps.suspects.meaning}>
          <ul class="log-notes">{suspects.map(listItem)}</ul>
        </FoldedCard>
      )}
      {details.length > 0 && (
        <FoldedCard title={words.details} hint={words.detailsHint}>
          {details.map(section)}
        </FoldedCard>
      )}
      {unknownBots.rows.length > 0 && (
        <FoldedCard title={words.unknownBots}>{table(unknownBots, words.unknownBots)}</FoldedCard>
      )}
    </>
  );
}

/** A narrow screen has no room for the purpose's column, so there the purpose stands below the name. */
function Overview({ overview, isVerified }: { overview: LogTable; isVerified: boolean }): JSX.Element {
  const words = useWords().catalog.logs;
  const rows = overview.rows.map((row) => [
    <>
      {row[0]} <small>{row[PURPOSE_COLUMN]}</small>
    </>,
    ...row.slice(1),
  ]);
  return (
    <Scroller label={words.overview}>
      <Table class={isVerified ? 'log-overview' : 'log-overview claimed'} {...overview} rows={rows} />
    </Scroller>
  );
}

function ReadingCard({ table: sections, note, verdict, unread }: ReadingView): JSX.Element {
  const { reading: words, labels } = useWords().catalog.logs;
  return (
    <Card title={words.title} hint={words.meaning}>
      {table(sections, labels.section, 'log-reading')}
      {note !== null && <p class="hint">{note}</p>}
      <p>{verdict}</p>
      {unread.total > 0 && (
        <More title={words.showUnread}>
          <Scroller label={verdict} class="code">
            <pre>{unread.first.join('\n')}</pre>
          </Scroller>
          {unread.total > unread.first.length && <p class="hint">{words.firstUnread(unread.first.length)}</p>}
        </More>
      )}
    </Card>
  );
}

function table(content: LogTable, label: string, look?: string): JSX.Element {
  return (
    <Scroller label={label}>
      <Table class={look} {...content} />
    </Scroller>
  );
}

function section({ heading, facts }: LogSection): JSX.Element {
  return (
    <div class="stack tight log-section">
      <h3>{heading}</h3>
      <dl>
        {facts.map(({ label, lines, needsAttention }) => [
          <dt class={needsAttention ? 'attention' : undefined}>{label}</dt>,
          <dd>{lines.join('\n')}</dd>,
        ])}
      </dl>
    </div>
  );
}
