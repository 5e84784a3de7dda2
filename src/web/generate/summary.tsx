import type { JSX } from 'preact';
import { mainCrawlers } from '../../crawlers/roles.ts';
import { TRAINING_PREFERENCE } from '../../model/crawler.ts';
import { useLanguage } from '../app/language.ts';
import { Verdict } from '../ui/verdict.tsx';
import { isBlocked, isBlockedByDefault, type Outcome } from './form.ts';

/** What the file comes to, for those who cannot read it. */
export function Summary({ outcome }: { outcome: Outcome }): JSX.Element {
  const { page, catalog } = useLanguage();
  return (
    <dl class="summary">
      {(['search', 'ai-search', 'ai-training'] as const).map((purpose) => {
        const names = mainCrawlers.filter((crawler) => crawler.purpose === purpose).map(({ token }) => token);
        const areAllBlocked = names.every((name) => isBlocked(outcome, name));
        // The training preference has no tick, and can outlast them all.
        const refusing = purpose === 'ai-training' ? [...names, TRAINING_PREFERENCE] : names;
        const areAllAllowed = !refusing.some((name) => isBlockedByDefault(outcome, name));
        return (
          <div key={purpose}>
            <dt>{catalog.crawlers.purposes[purpose].name}</dt>
            <dd>
              {areAllAllowed || areAllBlocked ? (
                <Verdict allowed={areAllAllowed} />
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
