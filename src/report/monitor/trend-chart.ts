import { minuteText, monitorWords } from '../../messages/en/monitor.ts';
import type { TrendPoint } from '../../model/monitor.ts';
import { html, type Markup } from '../html.ts';
import { HEALTH_TONES } from './style.ts';

const BARS = 60;
const HOUR = 3_600_000;
const [WIDTH, HEIGHT] = [600, 100];

/** The worst point that held in each of some equal spans, so that a short outage still shows. */
function worstInSpans(trend: readonly TrendPoint[], start: number, span: number): TrendPoint[] {
  const worst: TrendPoint[] = [];
  const barAt = (time: string): number => Math.min(BARS - 1, Math.floor((Date.parse(time) - start) / span));
  for (const [index, point] of trend.entries()) {
    const next = trend[index + 1];
    for (let bar = barAt(point.at); bar <= (next === undefined ? BARS - 1 : barAt(next.at)); bar++) {
      const known = worst[bar];
      if (known === undefined || (point.error - known.error || point.warning - known.warning) > 0) worst[bar] = point;
    }
  }
  return worst;
}

/** How many sites have had errors and warnings, from the first run until the last. */
export function trendChart(trend: readonly TrendPoint[], checkedAt: string): Markup | null {
  const [first, last] = [trend[0], trend.at(-1)];
  if (first === undefined || last === undefined) return null;
  const start = Date.parse(first.at);
  const length = Math.max(Date.parse(checkedAt) - start, 1);
  const points = worstInSpans(trend, start, length / BARS);
  const highest = Math.max(...points.map(({ error, warning }) => error + warning));
  const scale = HEIGHT / Math.max(highest, 1);
  const slot = WIDTH / BARS;
  const bars = points.map(({ error, warning }, index) => {
    const bar = (tone: string, top: number, amount: number): Markup | false =>
      amount > 0 &&
      html`<rect class="${tone}" x="${index * slot}" y="${(HEIGHT - top * scale).toFixed(1)}" width="${slot - 1.5}" height="${(amount * scale).toFixed(1)}"/>`;
    return [bar(HEALTH_TONES.error, error, error), bar(HEALTH_TONES.warning, error + warning, warning)];
  });
  const timeText = (time: string): string => (length > 72 * HOUR ? time.slice(0, 10) : minuteText(time));
  const summary = monitorWords.trend(first, last, highest);
  return html`<h2 class="part">Trend</h2><figure class="trend"><figcaption class="small">${summary}</figcaption>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none" aria-hidden="true">${bars}</svg>
<p class="small"><span>${timeText(first.at)}</span><span>${timeText(checkedAt)}</span></p>
<p class="legend"><span class="problem error">${monitorWords.health.error}</span><span class="problem warning">${monitorWords.health.warning}</span></p></figure>`;
}
