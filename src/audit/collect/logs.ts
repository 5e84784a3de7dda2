import { parse } from '../../core/robots.ts';
import { requestPath } from '../../core/url.ts';
import { scanLogFiles } from '../../files/logs.ts';
import { isTurnedAway } from '../../logs/formats/request.ts';
import { type LoggedAnswers, noteAnswer } from '../../logs/recent-answers.ts';
import { namedHost } from '../../logs/scope.ts';
import type { Evidence } from '../evidence.ts';
import type { AuditLogs } from '../plan.ts';
import { bytesOf } from '../rulebook.ts';

const [CLOCK_SKEW, LONGEST_AUDIT] = [2000, 300_000];

/** Adds what the site's access logs show that crawlers got. The audit's own probes in them count for nothing. */
export async function withLogs(evidence: Evidence, { from, onError, ...options }: AuditLogs): Promise<Evidence> {
  const { plan, own, pages, auditedAt } = evidence;
  const robots = parse(bytesOf(own.published.content ?? ''));
  const paths = new Set(
    pages.flatMap((page) => [page, ...Object.values(page.seen)].map(({ url }) => requestPath(url))),
  );
  const answers: LoggedAnswers = { latest: {}, verifiedNames: [] };
  try {
    const summary = await scanLogFiles(from, { ...options, host: options.host ?? namedHost(plan.origin) }, (visit) => {
      // Probes are known by the audit's requests in its own name, but a CDN's cache may keep those out of the log.
      const elapsed = visit.time - Date.parse(auditedAt);
      const mayBeProbe = visit.outcome !== 'verified' && elapsed > -CLOCK_SKEW && elapsed < LONGEST_AUDIT;
      if (!(mayBeProbe && isTurnedAway(visit.status))) noteAnswer(answers, visit, robots, paths);
    });
    return { ...evidence, logs: { summary, answers } };
  } catch (error) {
    if (onError === undefined) throw error;
    onError(error);
    return evidence;
  }
}
