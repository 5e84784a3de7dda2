import { crawlerWords } from '../../messages/en/crawlers.ts';
import { amount, logWords } from '../../messages/en/logs.ts';
import type { Purpose } from '../../model/crawler.ts';
import type { DayActivity } from '../../model/log-report.ts';
import { html, type Markup } from '../html.ts';

/** In stacking order. Neighbours stay apart for colour-blind readers. */
const COLOURS: Record<Purpose, string> = {
  search: '#0072b2',
  'ai-search': '#009e73',
  'ai-user': '#e69f00',
  'ai-training': '#d55e00',
  archive: '#56b4e9',
  ads: '#cc79a7',
  preview: '#b8a800',
  seo: '#7b61b5',
  other: '#8a929e',
};
const PLOT = { left: 76, top: 12, width: 850, height: 240 };
const [WIDTH, HEIGHT] = [960, 280];
const MOST_DAYS = 366;
const MOST_LABELS = 8;
const WIDEST_BAR = 64;
const DAY = 86_400_000;

const totalOf = ({ requests }: DayActivity): number => Object.values(requests).reduce((sum, count) => sum + count, 0);
const purposeName = (purpose: Purpose): string => crawlerWords.purposes[purpose].name;

/** The last year at most, with the days on which no crawler came. */
function everyDay(days: readonly DayActivity[]): DayActivity[] {
  const byDay = new Map(days.map((activity) => [activity.day, activity]));
  const last = Date.parse(days.at(-1)?.day ?? '');
  const first = days.map(({ day }) => Date.parse(day)).find((time) => last - time < MOST_DAYS * DAY) ?? last;
  return Array.from({ length: (last - first) / DAY + 1 }, (_, index) => {
    const day = new Date(first + index * DAY).toISOString().slice(0, 10);
    return byDay.get(day) ?? { day, requests: {} };
  });
}

/** Round numbers from zero to the highest total or just past it. */
function ticksUpTo(highest: number): number[] {
  const magnitude = 10 ** Math.max(0, Math.floor(Math.log10(highest / 5)));
  const step = [1, 2, 5, 10].map((factor) => factor * magnitude).find((size) => size * 5 >= highest) ?? magnitude;
  return Array.from({ length: Math.ceil(highest / step) + 1 }, (_, index) => index * step);
}

function plot(days: readonly DayActivity[], purposes: readonly Purpose[]): Markup {
  const ticks = ticksUpTo(Math.max(...days.map(totalOf)));
  const scale = PLOT.height / (ticks.at(-1) ?? 1);
  const yOf = (requests: number): string => (PLOT.top + PLOT.height - requests * scale).toFixed(1);
  const slot = PLOT.width / days.length;
  const barWidth = Math.min(WIDEST_BAR, slot * 0.8);
  const grid = ticks.map(
    (tick) => html`<path d="M${PLOT.left} ${yOf(tick)}h${PLOT.width}"/>
<text x="${PLOT.left - 8}" y="${yOf(tick)}" dy="4" text-anchor="end">${amount(tick)}</text>`,
  );
  const bars = days.map(({ day, requests }, index) => {
    const middle = PLOT.left + slot * (index + 0.5);
    let stacked = 0;
    const parts = purposes.flatMap((purpose) => {
      const count = requests[purpose];
      if (count === undefined) return [];
      stacked += count;
      return html`<rect x="${(middle - barWidth / 2).toFixed(1)}" y="${yOf(stacked)}" width="${barWidth.toFixed(1)}"
height="${(count * scale).toFixed(1)}" fill="${COLOURS[purpose]}"><title>${day}, ${purposeName(purpose)}: ${amount(count)}</title></rect>`;
    });
    const isLabelled = index % Math.ceil(days.length / MOST_LABELS) === 0;
    return [
      parts,
      isLabelled && html`<text x="${middle.toFixed(1)}" y="${HEIGHT - 8}" text-anchor="middle">${day}</text>`,
    ];
  });
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${logWords.chart}">${grid}${bars}</svg>`;
}

export function purposesIn(days: readonly DayActivity[]): Purpose[] {
  return (Object.keys(COLOURS) as Purpose[]).filter((purpose) => days.some(({ requests }) => purpose in requests));
}

/** Stacked bars with a legend. There must be at least one day. */
export function dayChart(days: readonly DayActivity[]): Markup {
  const shown = everyDay(days);
  const purposes = purposesIn(shown);
  const legend = purposes.map(
    (purpose) => html`<li><span style="background:${COLOURS[purpose]}"></span>${purposeName(purpose)}</li>`,
  );
  return html`${plot(shown, purposes)}<ul class="legend">${legend}</ul>
${shown[0]?.day !== days[0]?.day && html`<p class="muted">${logWords.chartCut(shown.length)}</p>`}`;
}
