import type { LogSummary } from '../model/log-report.ts';
import { AuditProbes } from './audit-probes.ts';
import { type Bot, Clients } from './clients.ts';
import type { LoggedRequest } from './formats/request.ts';
import type { LogInput } from './lines.ts';
import { LogReader } from './reader.ts';
import { Scope, type ScopeOptions } from './scope.ts';
import { proxyRanges } from './verify/proxies.ts';
import type { Verification } from './verify/reverse-dns.ts';
import { Verifier, type VerifyOptions } from './verify/verifier.ts';

export interface ScanOptions extends ScopeOptions, VerifyOptions {
  /** Addresses and ranges of your own proxies or CDN, whose requests are never called an impostor's. */
  proxies?: readonly string[] | undefined;
  signal?: AbortSignal | undefined;
}

/** A request by a bot. */
export interface Visit {
  request: LoggedRequest;
  bot: Bot;
  outcome: Verification | 'claimed';
}

/** An audit's probe may be logged before the request that gives it away, so visits wait for this many more lines. */
const LOOK_AHEAD = 1000;

/** Streams logs, and hands over each request of a bot that is in scope and is not one of an audit's own. */
export async function scanLogs(
  logs: LogInput | readonly LogInput[],
  options: ScanOptions,
  onVisit: (visit: Visit) => void,
): Promise<LogSummary> {
  const { signal } = options;
  const [reader, scope, clients] = [new LogReader(), new Scope(options), new Clients()];
  const proxies = proxyRanges(options.proxies);
  const probes = new AuditProbes(proxies);
  const verifier = await Verifier.for({ ...options, network: { signal, ...options.network } }, proxies);

  const release = async (held: Visit[]): Promise<void> => {
    const visits = held.filter(({ request, bot }) => bot.crawler === null || !probes.isProbe(request, bot.crawler));
    scope.discountProbes(held.length - visits.length);
    if (verifier !== null) await verifyAll(visits, verifier);
    for (const visit of visits) onVisit(visit);
  };

  let [waiting, arriving, arrived]: [Visit[], Visit[], number] = [[], [], 0];
  for await (const requests of reader.read([logs].flat())) {
    signal?.throwIfAborted();
    for (const request of requests) {
      const isOwn = probes.notice(request);
      if (!scope.admits(request)) continue;
      const bot = clients.bot(request.userAgent);
      if (isOwn) scope.discountProbes(1);
      else if (bot !== null) arriving.push({ request, bot, outcome: 'claimed' });
    }
    arrived += requests.length;
    if (arrived < LOOK_AHEAD) continue;
    await release(waiting);
    [waiting, arriving, arrived] = [arriving, [], 0];
  }
  await release([...waiting, ...arriving]);
  const verification = verifier && { failedSources: verifier.sources.failed };
  return { logs: reader.logs, ...scope.summary(), unreadable: reader.unreadable, verification };
}

async function verifyAll(visits: readonly Visit[], verifier: Verifier): Promise<void> {
  const lookups: Promise<unknown>[] = [];
  for (const visit of visits) {
    const outcome = visit.bot.crawler === null ? 'claimed' : verifier.check(visit.bot.crawler, visit.request);
    if (typeof outcome === 'string') visit.outcome = outcome;
    else lookups.push(outcome.then((found) => Object.assign(visit, { outcome: found })));
  }
  await Promise.all(lookups);
}
