import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Comparison, OtherChange } from '../../index.ts';
import { shorten } from '../../messages.ts';
import { type ChangeRow, caveatsOf, changeRows } from '../../report.ts';
import { useLanguage, useTools } from '../app/language.ts';
import { LongList } from './findings.tsx';
import { Icon } from './icon.tsx';
import { Verdict } from './verdict.tsx';

/** Up to this many names stand in the sentence itself. */
const NAMES_IN_SENTENCE = 5;

/** Proved changes in behaviour, the gravest first. */
export function Effects({ changes, other }: Pick<Comparison, 'changes' | 'other'>): JSX.Element {
  const { catalog } = useLanguage();
  const items = useMemo<(ChangeRow | OtherChange)[]>(() => [...changeRows(changes), ...other], [changes, other]);
  return (
    <LongList items={items} class="findings">
      {(item) =>
        'kind' in item ? (
          <li class="info">
            <Icon name="info" />
            <div>{catalog.changes.other(item)}</div>
          </li>
        ) : (
          <AccessChange row={item} />
        )
      }
    </LongList>
  );
}

function AccessChange({ row }: { row: ChangeRow }): JSX.Element {
  const words = useLanguage().catalog.changes;
  const texts = useTools().effects;
  const named = row.agents.filter((agent) => agent !== '*');
  return (
    <li class={row.after === 'allowed' ? 'success' : 'error'}>
      <Icon name={row.after === 'allowed' ? 'success' : 'blocked'} />
      <div class="stack tight">
        <strong>{words.change(row)}</strong>
        <dl class="before-after">
          <dt>{texts.before}</dt>
          <dd>
            <Verdict allowed={row.before === 'allowed'} /> {words.rule(row.beforeRule)}
          </dd>
          <dt>{texts.after}</dt>
          <dd>
            <Verdict allowed={row.after === 'allowed'} /> {words.rule(row.afterRule)}
          </dd>
        </dl>
        {caveatsOf(row, words).map((caveat) => (
          <p key={caveat} class="hint">
            {caveat}
          </p>
        ))}
        {named.length > NAMES_IN_SENTENCE && (
          <details class="hint">
            <summary>{texts.allNames(named.length)}</summary>
            {shorten(named.join(', '), 5000)}
          </details>
        )}
      </div>
    </li>
  );
}
