import type { JSX } from 'preact';
import { mainCrawlers } from '../../crawlers/roles.ts';
import { useLanguage } from '../texts/context.ts';
import { Verdict } from '../ui/verdict.tsx';
import { isBlocked, type Outcome } from './form.ts';

/** What the file comes to, for those who cannot read it. */
export function Summary({ outcome }: { outcome: Outcome }): JSX.Element {
  const { page, catalog } = useLanguage();
  return (
    <dl class="summary">
      {(['search', 'ai-search', 'ai-training'] as const).map((purpose) => {
        const members = mainCrawlers.filter((crawler) => crawler.purpose === purpose);
        const blocked = members.filter(({ token }) => isBlocked(outcome, token)).length;
        return (
          <div key={purpose}>
            <dt>{catalog.crawlers.purposes[purpose].name}</dt>
            <dd>
              {blocked === 0 || blocked === members.length ? (
                <Verdict allowed={blocked === 0} />
              ) : (
                <span class="badge warning">{page.generate.partlyBlocked}</span>
              )}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
