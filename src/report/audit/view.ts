import type { Catalog } from '../../messages/catalog.ts';
import type { AuditWords } from '../../messages/en/audit/words.ts';
import { describeFinding } from '../../messages/finding.ts';
import { shorten, visible } from '../../messages/quote.ts';
import {
  type EditResult,
  type PageResult,
  QUESTIONS,
  type SiteReport,
  STANDINGS,
  type Visit,
} from '../../model/audit-report.ts';
import type { Agreement, Question, Verdict } from '../../model/audit-verdicts.ts';
import { caveatsOf, changeRows } from '../change-rows.ts';

const CHANGES_SHOWN = 12;

export type Tone = 'good' | 'bad' | 'doubtful' | 'plain';

export interface AnswerView {
  question: string;
  verdict: string;
  tone: Tone;
  reasons: string;
}

export interface PageView {
  url: string;
  head: string[];
  /** The tone is that of the fourth cell, the result. */
  rows: { cells: string[]; tone: Tone }[];
}

const AGREEMENT_TONES: Record<Agreement, Tone> = {
  agree: 'good',
  'server-blocks': 'bad',
  inconclusive: 'doubtful',
  'not-enforced': 'plain',
  'not-applicable': 'plain',
};

/** Whether to refuse training is the owner's choice, so neither answer is good or bad. */
export function verdictTone(question: Question, verdict: Verdict): Tone {
  if (verdict !== 'yes' && verdict !== 'no') return 'doubtful';
  return question === 'training' ? 'plain' : verdict === 'yes' ? 'good' : 'bad';
}

export function answerViews({ answers }: SiteReport, { audit: words }: Catalog): AnswerView[] {
  return QUESTIONS.map((question) => {
    const { verdict, crawlers, signalled } = answers[question];
    const reasons = STANDINGS.filter((standing) => crawlers[standing].length > 0).map((standing) =>
      words.standings[standing](crawlers[standing]),
    );
    return {
      question: words.questions[question],
      verdict: words.verdicts[verdict],
      tone: verdictTone(question, verdict),
      reasons: [...reasons, ...(signalled ? [words.trainingSignalled] : [])].join(' '),
    };
  });
}

/** Such as "robots.txt: found (HTTP 200) · 120 URLs in 2 sitemaps". */
export function overviewLine({ robots, sitemaps }: SiteReport, { audit: words }: Catalog): string {
  const urls = sitemaps.reduce((sum, { urlCount }) => sum + urlCount, 0);
  const file = `robots.txt: ${words.states[robots.state]} (${words.outcome(robots)})`;
  return urls === 0 ? file : `${file} · ${words.sitemapsRead(sitemaps.length, urls)}`;
}

function serverEvidence(visit: Visit, words: AuditWords): string[] {
  const isPlain = visit.server === 'served' || (visit.status === null && visit.failure === null);
  return isPlain ? [] : [words.outcome(visit)];
}

function ruleEvidence({ rule, assumed }: PageResult, words: AuditWords): string[] {
  if (rule === null) return [];
  const field = rule.type === 'allow' ? 'Allow' : 'Disallow';
  return [`${words.line(rule.line, assumed)}, ${field}: ${visible(shorten(rule.pattern, 40))}`];
}

/** For each page, the table of rules beside server. The controls come last. */
export function pageViews({ crawlers, controls }: SiteReport, { audit: words }: Catalog): PageView[] {
  const { crawler, rules, server, agreement, evidence } = words.columns;
  return (controls[0]?.pages ?? []).map(({ url, redirectedTo }, index) => {
    const crawlerRows = crawlers.flatMap(({ token, pages }) =>
      pages.slice(index, index + 1).map((page) => {
        const detour = page.redirectedTo !== null && page.redirectedTo !== redirectedTo;
        const proof = [
          ...ruleEvidence(page, words),
          ...serverEvidence(page, words),
          ...(page.logs === undefined ? [] : [words.inLogs[page.logs.verdict]]),
          ...(detour ? [`→ ${shorten(page.redirectedTo ?? '', 60)}`] : []),
        ];
        const verdicts = [words.rules[page.rules], words.server[page.server], words.agreement[page.agreement]];
        return {
          cells: [visible(shorten(token, 40)), ...verdicts, proof.join('; ')],
          tone: AGREEMENT_TONES[page.agreement],
        };
      }),
    );
    const controlRows = controls.flatMap(({ control, pages }) =>
      pages.slice(index, index + 1).map((visit) => ({
        cells: [words.controls[control], '', words.server[visit.server], '', serverEvidence(visit, words).join()],
        tone: 'plain' as const,
      })),
    );
    return {
      url: redirectedTo === null ? url : `${url} → ${shorten(redirectedTo)}`,
      head: [crawler, rules, server, agreement, evidence],
      rows: [...crawlerRows, ...controlRows],
    };
  });
}

export function originLines({ origins }: SiteReport, { audit: words }: Catalog): string[] {
  return origins.map(
    ({ origin, state, stance }) => `${origin}: robots.txt ${words.states[state]}, ${words.stances[stance]}`,
  );
}

/** What the patch is, and then what it changes for whom. */
export function editView(edit: EditResult, report: SiteReport, catalog: Catalog): { intro: string; effects: string[] } {
  const words = catalog.audit.patch;
  const intro = [
    edit.createsFile ? words.creates(`${report.site}/robots.txt`) : words.edits(shorten(report.robots.url)),
    ...(edit.repaired.length > 0 ? [words.repairs(edit.repaired.length)] : []),
    ...(edit.presets.length > 0 ? [words.presets(edit.presets)] : []),
    ...(edit.isBehindCdn ? [words.ownPartOnly] : []),
  ];
  const rows = changeRows(edit.changes);
  const changes = [
    ...rows.map((row) =>
      [catalog.changes.change(row), ...caveatsOf(row, catalog.changes).map((one) => `(${one})`)].join(' '),
    ),
    ...edit.other.map(catalog.changes.other),
  ];
  const inSitemaps = edit.sitemapEffects.map((effect) => words.sitemapEffect(effect, edit.sitemapUrls));
  const isHarmless = rows.length > 0 && edit.sitemapUrls > 0 && inSitemaps.length === 0;
  const effects = [
    ...(rows.length === 0 ? [words.noEffect] : []),
    ...changes.slice(0, CHANGES_SHOWN),
    ...(changes.length > CHANGES_SHOWN ? [words.moreChanges(changes.length - CHANGES_SHOWN)] : []),
    ...(isHarmless ? [words.noSitemapEffect(edit.sitemapUrls)] : inSitemaps),
    ...edit.notes.map((note) => describeFinding(note, catalog)).map(({ problem, remedy }) => `${problem} ${remedy}`),
  ];
  return { intro: intro.join(' '), effects };
}
