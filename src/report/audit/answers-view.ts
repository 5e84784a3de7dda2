import { groupBy } from '../../core/collections.ts';
import type { Catalog } from '../../messages/catalog.ts';
import { shorten, visible } from '../../messages/quote.ts';
import { describeReason } from '../../messages/reason.ts';
import { QUESTIONS, type SiteReport, STANDINGS } from '../../model/audit-report.ts';
import type { Cause } from '../../model/audit-uses.ts';
import type { Question, Verdict } from '../../model/audit-verdicts.ts';
import { type Finding, SEVERITIES, type Severity } from '../../model/finding.ts';

const PAGES_SHOWN = 4;

/** How a result is shown. `info` is for what is the owner's choice, and neither good nor bad. */
export type Tone = Severity | 'success';

/** A word or two, with the colour that it stands in. */
export interface Label {
  text: string;
  tone: Tone | null;
}

export type TonedLabel = Label & { tone: Tone };

export interface CauseView {
  problem: string;
  /** Empty where the cause is about no page of its own, or there is nothing to do. */
  pages: string;
  remedy: string;
}

export interface AnswerView {
  question: string;
  verdict: TonedLabel;
  /** To whom the site is open or closed. */
  summary: string;
  /** Why the answer is not Yes. */
  causes: CauseView[];
  notes: CauseView[];
}

export function verdictLabel(question: Question, verdict: Verdict, { audit }: Catalog): TonedLabel {
  const text = audit.verdicts[verdict];
  if (verdict !== 'yes' && verdict !== 'no') return { text, tone: 'warning' };
  if (question === 'training') return { text, tone: 'info' };
  return { text, tone: verdict === 'yes' ? 'success' : 'error' };
}

/** The three answers, each with its causes, their pages and their remedies. */
export function answerViews(report: SiteReport, catalog: Catalog): AnswerView[] {
  const words = catalog.audit;
  return QUESTIONS.map((question) => {
    const { verdict, crawlers, causes, notes } = report.answers[question];
    // Why something is unknown, the causes tell better.
    const standings = STANDINGS.filter(
      (standing) => crawlers[standing].length > 0 && (standing !== 'unknown' || causes.length === 0),
    );
    return {
      question: words.questions[question],
      verdict: verdictLabel(question, verdict, catalog),
      summary: standings.map((standing) => words.standings[standing](crawlers[standing])).join(' '),
      causes: causeViews(causes, report, catalog),
      notes: causeViews(notes, report, catalog),
    };
  });
}

/** Causes with the same pages and the same remedy are told together. */
function causeViews(causes: readonly Cause[], report: SiteReport, catalog: Catalog): CauseView[] {
  const views = causes.map((cause) => ({
    ...describeReason(cause, catalog),
    pages: pagesLine(cause.pages, report, catalog),
  }));
  const groups = groupBy(views, ({ pages, remedy }) => `${pages}\n${remedy}`).values();
  return [...groups].map((alike) => ({ ...alike[0], problem: withoutRepeats(alike.map(({ problem }) => problem)) }));
}

/** Two problems about one tag start with the same sentence, which is said once. */
function withoutRepeats(problems: readonly string[]): string {
  const [start = ''] = /^.*?\. (?=\p{Lu})/u.exec(problems[0] ?? '') ?? [];
  return (
    start + problems.map((problem) => (problem.startsWith(start) ? problem.slice(start.length) : problem)).join(' ')
  );
}

/** A page of the site by its path alone. */
export function pageName(url: string, { answersFor }: SiteReport): string {
  return visible(shorten(url.startsWith(`${answersFor}/`) ? url.slice(answersFor.length) : url, 80));
}

export function pagesLine(urls: readonly string[], report: SiteReport, { audit }: Catalog): string {
  if (urls.length === 0) return '';
  if (urls.length > PAGES_SHOWN && urls.length === report.pages.length) return audit.report.allPages(urls.length);
  const shown = urls.slice(0, PAGES_SHOWN).map((url) => pageName(url, report));
  return audit.report.pages(shown, urls.length - shown.length);
}

/** Such as "robots.txt: found (HTTP 200) · 8 pages checked · 120 URLs in 2 sitemaps". */
export function overviewLine({ robots, sitemaps, pages }: SiteReport, { audit: words }: Catalog): string {
  const urls = sitemaps.reduce((sum, { urlCount }) => sum + urlCount, 0);
  return [
    `robots.txt: ${words.states[robots.state]} (${words.outcome(robots)})`,
    words.report.pagesChecked(pages.length),
    ...(urls === 0 ? [] : [words.sitemapsRead(sitemaps.length, urls)]),
  ].join(' · ');
}

/** What to know before the answers: that they are about another host, or that the file is as it should be. */
export function remarksOn({ site, answersFor, against }: SiteReport, { audit }: Catalog): TonedLabel[] {
  return [
    ...(answersFor === site ? [] : [{ text: audit.report.moved(answersFor), tone: 'info' } as const]),
    ...(against === 'same' ? [{ text: audit.report.asWanted, tone: 'success' } as const] : []),
  ];
}

/** Such as "1 error" and "2 notes". A severity with no finding is left out. */
export function tallyLabels(findings: readonly Pick<Finding, 'severity'>[], { audit }: Catalog): Label[] {
  return SEVERITIES.flatMap((tone) => {
    const amount = findings.filter(({ severity }) => severity === tone).length;
    return amount === 0 ? [] : [{ text: audit.report.tally[tone](amount), tone }];
  });
}

/** What stands in place of an empty list of findings. All is well only if search and AI search are. */
export function noFindingsLabel({ answers, unchangedFindings }: SiteReport, { audit }: Catalog): TonedLabel {
  if (unchangedFindings !== undefined) return { text: audit.noChanges, tone: 'success' };
  const isOpen = answers.search.verdict === 'yes' && answers.aiSearch.verdict === 'yes';
  return isOpen ? { text: audit.noFindings, tone: 'success' } : { text: audit.report.noOtherFindings, tone: 'info' };
}

export function originLines({ origins }: SiteReport, { audit: words }: Catalog): string[] {
  return origins.map(
    ({ origin, state, stance }) => `${origin}: robots.txt ${words.states[state]}, ${words.stances[stance]}`,
  );
}
