import { groupBy } from '../../core/collections.ts';
import type { Catalog } from '../../messages/catalog.ts';
import { shorten, visible } from '../../messages/quote.ts';
import { describeReason } from '../../messages/reason.ts';
import type { SiteReport } from '../../model/audit-report.ts';
import { type OperatorUses, type Section, USES, type Use } from '../../model/audit-uses.ts';
import type { Label, Tone } from './answers-view.ts';

/** The names by which a site's owner knows an operator. */
const PRODUCTS: Record<string, string> = {
  Google: 'Google Search, Gemini',
  Microsoft: 'Bing, Copilot',
  OpenAI: 'ChatGPT',
  Anthropic: 'Claude',
  Apple: 'Siri, Spotlight',
  Amazon: 'Alexa',
  Meta: 'Meta AI',
  Mistral: 'Le Chat',
  ByteDance: 'TikTok',
};

const USE_TONES = { yes: 'success', limited: 'warning', no: 'error', unknown: null } as const;

export interface GridView {
  /** The operator, then each use. */
  head: string[];
  rows: { operator: string; products: string; cells: Label[]; reasons: string[] }[];
  legend: string;
}

/** Each operator by what it may do with the site. */
export function gridView({ operators }: SiteReport, catalog: Catalog): GridView {
  const words = catalog.audit.report.grid;
  const isAnyAssumed = operators.some((uses) => USES.some((use) => uses[use]?.assumed));
  return {
    head: [words.operator, ...USES.map((use) => words.uses[use])],
    rows: operators.map((uses) => ({
      operator: uses.operator,
      products: PRODUCTS[uses.operator] ?? '',
      cells: USES.map((use) => useLabel(uses[use], use === 'train', catalog)),
      reasons: reasonsOf(uses, catalog),
    })),
    legend: isAnyAssumed ? `${words.notDone} ${words.assumed}` : words.notDone,
  };
}

/** Whether to allow training is the owner's choice, so neither answer is good or bad. */
function useLabel(use: Use, isTraining: boolean, { audit }: Catalog): Label {
  if (use === null) return { text: '–', tone: null };
  const text = audit.report.grid.verdicts[use.verdict] + (use.assumed ? '*' : '');
  if (isTraining && use.verdict === 'yes') return { text, tone: null };
  return { text, tone: isTraining && use.verdict === 'no' ? 'info' : USE_TONES[use.verdict] };
}

function reasonsOf(uses: OperatorUses, catalog: Catalog): string[] {
  const reasons = USES.flatMap((use) => uses[use]?.reasons ?? []);
  return [...new Set(reasons.map((reason) => describeReason(reason, catalog).problem))];
}

export interface SectionRow {
  name: string;
  size: string;
  /** The share of its URLs, from 0 to 1, that is closed to the crawler that fares worst. */
  closedShare: number;
  tone: Tone;
  /** How many URLs are closed to whom. */
  lines: string[];
}

export interface SectionsView {
  hint: string;
  rows: SectionRow[];
}

/** The sitemaps' URLs by section. A crawler that is shut out of them all is named once, and is left out of the bars. */
export function sectionsView({ sections, answers }: SiteReport, catalog: Catalog): SectionsView | null {
  const [first] = sections;
  if (first === undefined) return null;
  const words = catalog.audit.report.sections;
  const trainers = Object.values(answers.training.crawlers).flat();
  const shutOut = Object.keys(first.closed).filter((agent) =>
    sections.every(({ closed, urls }) => closed[agent] === urls),
  );
  // A search crawler that gets nothing is a loss, which the bars must show.
  const leftOut = shutOut.filter((agent) => trainers.includes(agent));
  const sectionRow = ({ path, urls, closed }: Section): SectionRow => {
    const agents = Object.keys(closed).filter((agent) => !leftOut.includes(agent));
    const groups = [...groupBy(agents, (agent) => closed[agent] ?? 0)].sort(([a], [b]) => b - a);
    const lines = groups.map(([amount, alike]) => words.closed(amount, urls, alike));
    const rest = sections.length > 1 ? words.rest : words.whole;
    return {
      name: path === '/' ? rest : visible(shorten(path, 40)),
      size: words.urls(urls),
      closedShare: (groups[0]?.[0] ?? 0) / urls,
      tone: agents.every((agent) => trainers.includes(agent)) ? 'info' : 'error',
      lines: lines.length > 0 ? lines : [leftOut.length > 0 ? words.openToRest : words.open],
    };
  };
  return {
    hint: leftOut.length === 0 ? words.hint : `${words.hint} ${words.closedEverywhere(leftOut)}`,
    rows: sections.map(sectionRow),
  };
}
