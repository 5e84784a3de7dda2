import type { JSX } from 'preact';
import { type Finding, SEVERITIES } from '../../index.ts';
import { useTools } from '../app/language.ts';

/** How many findings there are of each severity. */
export function Tally({ findings }: { findings: readonly Finding[] }): JSX.Element {
  const { tally } = useTools();
  return (
    <span class="row" role="status">
      {SEVERITIES.map((severity) => {
        const amount = findings.filter((finding) => finding.severity === severity).length;
        return (
          amount > 0 && (
            <span key={severity} class={`badge ${severity}`}>
              {tally[severity](amount)}
            </span>
          )
        );
      })}
    </span>
  );
}
