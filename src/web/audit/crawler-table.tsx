import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shorten } from '../../messages.ts';
import type { Agreement, PageResult, ServerVerdict, SiteReport, Visit } from '../../report.ts';
import { useLanguage, useTools } from '../app/language.ts';
import { Card } from '../ui/card.tsx';
import { SelectField } from '../ui/fields.tsx';
import { Verdict } from '../ui/verdict.tsx';

const SERVER_TONES: Partial<Record<ServerVerdict, string>> = {
  served: 'success',
  refused: 'error',
  challenged: 'error',
  error: 'warning',
};
const AGREEMENT_TONES: Partial<Record<Agreement, string>> = { 'server-blocks': 'error', inconclusive: 'warning' };

export function CrawlerTable({ report: { crawlers, controls } }: { report: SiteReport }): JSX.Element {
  const { catalog } = useLanguage();
  const texts = useTools().audit;
  const { headings, columns, borrowedHeader } = catalog.audit;
  const [place, setPlace] = useState('0');
  const urls = controls[0]?.pages.map(({ url }) => shorten(url)) ?? [];
  const sections = [...Map.groupBy(crawlers, ({ purpose }) => purpose ?? 'other')].map(([purpose, members]) => ({
    title: catalog.crawlers.purposes[purpose].name,
    rows: members.map(({ token, pages }) => ({ name: token, visit: pages[Number(place)] })),
  }));
  const controlRows = controls.map(({ control, pages }) => ({
    name: catalog.audit.controls[control],
    visit: pages[Number(place)],
  }));
  return (
    <Card title={headings.crawlers} hint={borrowedHeader}>
      {urls.length > 1 && (
        <SelectField<string>
          label={texts.page}
          options={Object.fromEntries(urls.entries())}
          value={place}
          onChange={setPlace}
        />
      )}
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
    </Card>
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
