import { lastRulesOf } from '../audit/baseline/changes.ts';
import { MAJOR_SEARCH_ENGINES } from '../crawlers/roles.ts';
import { en } from '../messages/en/index.ts';
import { monitorWords } from '../messages/en/monitor.ts';
import { describeFinding } from '../messages/finding.ts';
import { QUESTIONS, type SiteReport } from '../model/audit-report.ts';
import type { ChangeSummary } from '../model/change.ts';
import { type Finding, type FindingCode, SEVERITIES } from '../model/finding.ts';
import type { Alert, Remark, SiteChange } from '../model/monitor.ts';
import type { Review } from './review.ts';
import { hashOf, type SiteRecord } from './store.ts';

const REMARKS_IN_ALERT = 3;
/** These only repeat that a problem has come or gone. */
const ECHOES: readonly string[] = ['robots-state-changed', 'server-changed', 'verdict-changed'] satisfies FindingCode[];
const RULE_CHANGES: readonly string[] = ['rules-changed', 'extras-changed', 'not-compared'] satisfies FindingCode[];

type Listed = Pick<SiteRecord, 'site' | 'client'>;

/** The site's record after a review whose news has been confirmed. All that changed at once is one change, with one alert. */
export function nextRecord({ site, client }: Listed, earlier: SiteRecord | null, review: Review): SiteRecord {
  const { report, problems, arisen, mended, news } = review;
  const changes = earlier?.changes ?? [];
  const change = earlier === null || news.length > 0 ? changeOf({ site, client }, earlier, review) : null;
  // Lesser problems that came with the alerted one stay on the overview, and accepting that one clears the exit status.
  const told = arisen.filter(({ code, severity }) => severity === 'error' || code === change?.alert?.code);
  const kept = (codes: readonly string[] = []): string[] => codes.filter((code) => !mended.includes(code));
  const accepted = problems.filter(({ acceptance }) => acceptance !== null).map(({ code }) => code);
  const stillSilenced = kept(earlier?.silenced).filter((code) => !arisen.some((problem) => problem.code === code));
  return {
    site,
    client,
    alerted: [...new Set([...kept(earlier?.alerted), ...told.map(({ code }) => code)])],
    silenced: [...new Set([...stillSilenced, ...accepted])],
    changes: change === null ? changes : [...changes, change],
    report,
  };
}

function changeOf(listed: Listed, earlier: SiteRecord | null, review: Review): SiteChange {
  const { report, arisen, differences, mended } = review;
  const kind = earlier === null ? 'first-audit' : isMending(review, earlier) ? 'mended' : 'change';
  const own = arisen.map(({ code, severity, message }) => ({ code, severity, message }));
  const others = differences.filter(({ code }) => !own.some((one) => one.code === code)).map(remarkOn);
  const worse = [...own, ...others].sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  const better = mended.map(mendedRemark);
  const remarks = kind === 'mended' ? [...better, ...worse] : [...worse, ...better];
  const { search, aiSearch, training } = report.answers;
  return {
    at: report.auditedAt,
    kind,
    remarks,
    answers: { search: search.verdict, aiSearch: aiSearch.verdict, training: training.verdict },
    rules: changedRules(earlier, review),
    alert: alertFor(listed, earlier, review, unaccepted(remarks, earlier, review)),
    isDelivered: false,
  };
}

/** A problem is gone, and nothing else got worse with it. */
function isMending({ mended, arisen, differences }: Review, earlier: SiteRecord): boolean {
  const isLoss = (found: Finding): boolean =>
    found.code === 'rules-changed' &&
    (earlier.report.lastRules !== undefined ||
      (found.args.change.after === 'disallowed' &&
        found.args.change.agents.some((agent) => MAJOR_SEARCH_ENGINES.includes(agent))));
  return mended.length > 0 && arisen.length === 0 && !differences.some(isLoss);
}

/** The audit's own sentences for a change speak of a baseline, which the monitor's user never sees. */
function remarkOn(found: Finding): Remark {
  const { code, severity } = found;
  if (code === 'rules-changed') return { code, severity, message: changeSentence(found.args.change) };
  if (code === 'extras-changed') return { code, severity, message: en.changes.other(found.args.other) };
  if (code !== 'robots-state-changed') return { code, severity, message: describeFinding(found, en).problem };
  return {
    code,
    severity,
    message: monitorWords.stateChanged(en.audit.states[found.args.before], en.audit.states[found.args.after]),
  };
}

function mendedRemark(code: string): Remark {
  const title = en.findings[code as FindingCode]?.title ?? code;
  return { code: 'finding-resolved', severity: 'info', message: monitorWords.mended(title) };
}

/** Without an accepted problem's coming and going. */
function unaccepted(
  remarks: readonly Remark[],
  earlier: SiteRecord | null,
  { problems, differences, mended }: Review,
): Remark[] {
  const accepted = problems.filter(({ acceptance }) => acceptance !== null).map(({ code }) => code);
  const ended = mended.filter((code) => earlier?.silenced.includes(code));
  const hasEchoes = ended.length > 0 || differences.some(({ code }) => accepted.includes(code));
  const endings = ended.map((code) => mendedRemark(code).message);
  return remarks.filter(
    ({ code, message }) =>
      !accepted.includes(code) && !endings.includes(message) && !(hasEchoes && ECHOES.includes(code)),
  );
}

function alertFor(
  { site, client }: Listed,
  earlier: SiteRecord | null,
  { report, news }: Review,
  remarks: readonly Remark[],
): Alert | null {
  const [lead] = remarks;
  if (lead === undefined || (lead.severity === 'info' && !remarks.some(({ code }) => code === 'finding-resolved')))
    return null;
  const left = remarks.length - REMARKS_IN_ALERT;
  const sentences = [
    ...remarks.slice(0, REMARKS_IN_ALERT).map(({ message }) => message),
    ...(left > 0 ? [monitorWords.more(left)] : []),
    ...(earlier === null ? [] : changedAnswers(earlier.report, report)),
  ];
  // No time of this run, so that a change which could not be saved has the same id when it is found again.
  const id = hashOf(JSON.stringify([site, earlier?.changes.at(-1)?.at, news]));
  return { id, site, client, code: lead.code, severity: lead.severity, message: sentences.join(' ') };
}

function changedAnswers(before: SiteReport, after: SiteReport): string[] {
  const { questions, verdicts } = en.audit;
  return QUESTIONS.flatMap((question) => {
    const [was, is] = [before.answers[question].verdict, after.answers[question].verdict];
    return was === is ? [] : [monitorWords.answerChanged(questions[question], verdicts[was], verdicts[is])];
  });
}

/** A file is kept when it behaves otherwise, since one with the time in a comment would differ at every run. */
function changedRules(earlier: SiteRecord | null, { report, differences }: Review): SiteChange['rules'] {
  const rules = lastRulesOf(report);
  const before = earlier?.changes.findLast((change) => change.rules !== null)?.rules?.after ?? null;
  if (rules === null || hashOf(rules) === before) return null;
  const isTelling = before === null || differences.some(({ code }) => RULE_CHANGES.includes(code));
  return isTelling ? { before, after: hashOf(rules) } : null;
}

/** A change that ends in a path has no full stop, which would run into the next sentence. */
function changeSentence(change: ChangeSummary): string {
  return change.wholeSite
    ? en.changes.change(change)
    : `${en.changes.change({ ...change, path: `"${change.path}"` })}.`;
}
