import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shorten } from '../../messages.ts';
import {
  type Agreement,
  isDisagreement,
  type PageResult,
  type ServerVerdict,
  type SiteReport,
  type Visit,
} from '../../report.ts';
import { useLanguage, useTools } from '../app/language.ts';
import { Card, FoldedCard } from '../ui/card.tsx';
import { SelectField } from '../ui/fields.tsx';
import { Verdict } from '../ui/verdict.tsx';

const SERVER_TONES: Partial<Record<ServerVerdict, string>> = {
  served: 'success',
  refused: 'error',
  challenged: 'error',
  error: 'warning',
};
const AGREEMENT_TONES: Partial<Record<Agreement, string>> = { 'server-blocks': 'error', inconclusive: 'warning' };

/** Open at the first page where rules and server disagree, and folded away where there is none. */
export function CrawlerTable({ report }: { report: SiteReport }): JSX.Element {
  const { headings, borrowedHeader, report: words } = useLanguage().catalog.audit;
  const firstTroubled = report.pages.findIndex((_, index) =>
    report.crawlers.some(({ pages }) => pages.slice(index, index + 1).some(isDisagreement)),
  );
  if (firstTroubled >= 0) {
    return (
      <Card title={headings.crawlers} hint={borrowedHeader}>
        <Evidence report={report} firstShown={firstTroubled} />
      </Card>
    );
  }
  return (
    <FoldedCard title={headings.crawlers} hint={words.crawlers.allAgree}>
      <p class="hint">{borrowedHeader}</p>
      <Evidence report={report} firstShown={0} />
    </FoldedCard>
  );
}

function Evidence({ report, firstShown }: { report: SiteReport; firstShown: number }): JSX.Element {
  const { crawlers, controls } = report;
  const { catalog } = useLanguage();
  const texts = useTools().audit;
  const { columns, report: words } = catalog.audit;
  const [place, setPlace] = useState(String(firstShown));
  const urls = report.pages.map(({ url }) => shorten(url));
  const hasNotEnforced = crawlers.some(({ pages }) => pages[Number(place)]?.agreement === 'not-enforced');
  const sections = [...Map.groupBy(crawlers, ({ purpose }) => purpose ?? 'other')].map(([purpose, members]) => ({
    title: catalog.crawlers.purposes[purpose].name,
    rows: members.map(({ token, pages }) => ({ name: token, visit: pages[Number(place)] })),
  }));
  const controlRows = controls.map(({ control, pages }) => ({
    name: catalog.audit.controls[control],
    visit: pages[Number(place)],
  }));
  return (
    <>
      {urls.length > 1 && (
        <SelectField<string>
          label={texts.page}
          options={Object.fromEntries(urls.entries())}
          value={place}
          onChange={setPlace}
        />
      )}
      {report.pages[Number(place)]?.counts === false && <p class="hint">{words.crawlers.notCounted}</p>}
      <table class="evidence">
        <caption>
          <code>{urls[Number(place)]}</code>
        </caption>
        <thead>
          <tr>
            {[columns.crawler, columns.rules, columns.server, columns.agreement].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        {[...sections, { title: texts.controls, rows: controlRows }].map(({ title, rows }) => (
          <tbody key={title}>
            <tr class="section">
              <th scope="rowgroup" colSpan={4}>
                {title}
              </th>
            </tr>
            {rows.map(({ name, visit }) => visit && <Row key={name} name={name} visit={visit} />)}
          </tbody>
        ))}
      </table>
      {hasNotEnforced && <p class="hint">{words.crawlers.notEnforced}</p>}
    </>
  );
}

function Row({ name, visit }: { name: string; visit: Visit | PageResult }): JSX.Element {
  const words = useLanguage().catalog.audit;
  const judged = 'rules' in visit ? visit : null;
  const agreement = judged?.agreement ?? 'not-applicable';
  const tone = AGREEMENT_TONES[agreement];
  return (
    <tr>
      <th scope="row">{name}</th>
      <td data-label={judged && words.columns.rules}>
        {judged?.rules === 'unknown' && <span class="badge">{words.rules.unknown}</span>}
        {judged !== null && judged.rules !== 'unknown' && <Verdict allowed={judged.rules === 'allowed'} />}{' '}
        {judged?.rule && <span class="hint">{words.line(judged.rule.line, judged.assumed)}</span>}
      </td>
      <td data-label={words.columns.server}>
        <span class={`badge ${SERVER_TONES[visit.server] ?? ''}`}>{words.server[visit.server]}</span>{' '}
        {visit.server !== 'not-probed' && (
          <span class="hint">
            {words.outcome(visit)}
            {visit.redirectedTo !== null && ` → ${shorten(visit.redirectedTo, 60)}`}
          </span>
        )}
      </td>
      <td>
        {agreement !== 'not-applicable' && (
          <span class={tone === undefined ? 'hint' : `badge ${tone}`}>{words.agreement[agreement]}</span>
        )}
      </td>
    </tr>
  );
}
