import type { JSX } from 'preact';
import { useLanguage } from '../app/language.ts';
import { Notice, Prose } from './text.tsx';

/** What to do with a file that has just been downloaded or copied. */
export function NextSteps(): JSX.Element {
  const { title, steps, more } = useLanguage().page.nextSteps;
  return (
    <Notice tone="success">
      <strong>{title}</strong>
      <ol>
        {Object.values(steps).map((step) => (
          <li key={step}>
            <Prose text={step} />
          </li>
        ))}
      </ol>
      <a href="#guide">{more}</a>
    </Notice>
  );
}
