import type { Health } from '../../model/monitor.ts';
import { AUDIT_STYLE } from '../audit/html-style.ts';

export const HEALTH_TONES: Record<Health, string> = { error: 'error', warning: 'warning', fine: 'success' };

export const MONITOR_STYLE: string = `${AUDIT_STYLE}
nav { margin-bottom: 1.5rem } .answer { display: inline-block; margin-right: 1rem }
.tiles { grid-template-columns: repeat(3, 1fr); --tone: var(--muted); --wash: var(--shade) }
.trend { margin: 0 } .trend svg { display: block; width: 100%; height: 6rem; border-bottom: 1px solid var(--muted) }
.trend rect { fill: var(--tone) } .trend rect.warning { opacity: .45 }
.trend p { display: flex; gap: 1rem; justify-content: space-between; margin: .3rem 0 0 } .trend .legend { justify-content: center }
.filters { display: flex; flex-wrap: wrap; gap: .5rem 2rem; align-items: center; margin-bottom: .5rem }
.filters fieldset { display: flex; flex-wrap: wrap; gap: .3rem 1rem; margin: 0; padding: 0; border: 0 } .filters legend { float: left; padding: 0; font-weight: 600 }
.filters select { max-width: 15rem; margin-left: .4rem; padding: .2rem; font: inherit }
.sites { min-width: 46rem } .sites tbody th { max-width: 16rem; overflow-wrap: anywhere } .sites .day { color: var(--muted); white-space: nowrap }
.problem { display: block; font-size: .88rem }
.problem::before { display: inline-block; width: .55em; height: .55em; margin-right: .45em; border-radius: 50%; background: var(--tone); content: '' }
.problem.warning::before { border-radius: 0; opacity: .55 }
.clients { columns: 14rem; padding: 0; list-style: none } .clients li { padding: .15rem 0; overflow-wrap: anywhere }
.timeline { margin: 0; padding: 0; list-style: none }
.timeline li { position: relative; margin-left: .35rem; padding: 0 0 1.1rem 1.3rem; border-left: 2px solid var(--line); break-inside: avoid }
.timeline li::before { position: absolute; top: .4rem; left: -.45rem; width: .8rem; height: .8rem; border-radius: 50%; background: var(--tone); content: '' }
.timeline p { margin: 0 0 .2rem; overflow-wrap: anywhere } .timeline time { margin-right: .4rem; font-weight: 600 } .timeline details { margin: .3rem 0 0 }
@media screen and (max-width: 40rem) {
  .sites { min-width: 0 } .sites tr { display: grid; grid-template-columns: 1fr 1fr 1.3fr; padding: .4rem 0; border-bottom: 1px solid var(--line) }
  .sites :is(th, td) { padding: .1rem 0; border: 0 } .sites :is(tbody th, .findings) { grid-column: 1 / -1; max-width: none }
  .sites .day, .sites thead th:is(:first-child, :nth-child(n + 5)) { display: none }
  .sites thead { position: sticky; top: 0; background: var(--paper) } .scrolls:has(.sites) { overflow: visible }
}
@media print { .filters, nav { display: none } .sites { min-width: 0 } }`;

/** The filters work by style alone, so the pages need no script. */
export function filterStyle(clientCount: number): string {
  const hiding = (control: string, key: string, value: string | number): string =>
    `main:has(${control}[value="${value}"]:checked) tbody tr:not([data-${key}="${value}"]) { display: none }`;
  const byHealth = Object.keys(HEALTH_TONES).map((health) => hiding('input', 'health', health));
  const byClient = Array.from({ length: clientCount }, (_, index) => hiding('option', 'client', index));
  return ['', ...byHealth, ...byClient].join('\n');
}
