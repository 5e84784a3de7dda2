import type { JSX } from 'preact';
import { crawlerSummaries, TRAINING_PREFERENCE } from '../../index.ts';
import { useLanguage } from '../app/language.ts';
import { Verdict } from '../ui/verdict.tsx';
import { isBlocked, isBlockedByDefault, type Preview } from './form.ts';

/** What the file comes to, for those who cannot read it. */
export function Summary({ preview }: { preview: Preview }): JSX.Element {
  const { page, catalog } = useLanguage();
  return (
    <dl class="summary">
      {(['search', 'ai-search', 'ai-training'] as const).map((purpose) => {
        const names = crawlerSummaries
          .filter((crawler) => crawler.main && crawler.purpose === purpose)
          .map(({ token }) => token);
        const areAllBlocked = names.every((name) => isBlocked(preview, name));
        // The training preference has no tick, and can outlast them all.
        const refusing = purpose === 'ai-training' ? [...names, TRAINING_PREFERENCE] : names;
        const areAllAllowed = !refusing.some((name) => isBlockedByDefault(preview, name));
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
