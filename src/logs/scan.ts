import { unregisteredNames } from '../compare/agents.ts';
import type { RobotsInput } from '../core/source.ts';
import type { LogSummary } from '../model/log-report.ts';
import { AuditProbes } from './audit-probes.ts';
import type { LoggedRequest } from './formats/request.ts';
import type { LogInput } from './input.ts';
import { LogReader, type ReaderOptions } from './reader.ts';
import { Scope, type ScopeOptions } from './scope.ts';
import { type Sender, Senders } from './senders.ts';
import { proxyRanges } from './verify/proxies.ts';
import type { Verification } from './verify/reverse-dns.ts';
import { type Lookups, Verifier } from './verify/verifier.ts';

export interface ScanOptions extends ScopeOptions, ReaderOptions {
  /** Addresses and ranges of your own proxies or CDN, whose requests are never called an impostor's. */
  proxies?: readonly string[] | undefined;
  /** Names that count as crawlers beside the registry's. Those in a robots.txt that is given count in any case. */
  names?: readonly string[] | undefined;
}

export interface LogOptions extends ScanOptions {
  /** The content of the robots.txt to judge by. Without it, the report says only who came. */
  robots?: RobotsInput | undefined;
  /** The site's pages, as URLs or paths, singly or in batches. No proposed rule closes one, and each gets a section. */
  urls?: Iterable<string> | AsyncIterable<string | readonly string[]> | undefined;
}

/** A request by a bot. */
export interface Visit {
  request: LoggedRequest;
  sender: NonNullable<Sender>;
  outcome: Verification | 'claimed';
}

/** An audit's probe may be logged before the request that gives it away, so visits wait for this many more lines. */
const LOOK_AHEAD = 1000;

/** One pass over logs. With `lookups`, it verifies the crawlers. */
export class LogScan {
  private readonly inputs: readonly LogInput[];
  private readonly reader: LogReader;
  private readonly scope: Scope;
  private readonly probes: AuditProbes;
  private readonly senders: Senders;
  private readonly verifier: Verifier | undefined;

  constructor(inputs: readonly LogInput[], options: LogOptions, lookups?: Lookups) {
    const { names = [], robots = '' } = options;
    const proxies = proxyRanges(options.proxies);
    this.senders = new Senders([...names, ...unregisteredNames(robots)]);
    this.inputs = inputs;
    this.reader = new LogReader(options);
    this.scope = new Scope(options);
    this.probes = new AuditProbes(proxies);
    this.verifier = lookups && new Verifier(lookups, proxies);
  }

  /** Hands over each request that is in scope and is not one of an audit's own: a bot's as a visit, or a browser's. */
  async run(onVisit: (visit: Visit) => void, onBrowser?: (request: LoggedRequest) => void): Promise<LogSummary> {
    const { reader, scope } = this;
    let [waiting, arriving, arrived]: [Visit[], Visit[], number] = [[], [], 0];
    for await (const requests of reader.read(this.inputs)) {
      arriving.push(...this.visitsAmong(requests, onBrowser));
      arrived += requests.length;
      if (arrived < LOOK_AHEAD) continue;
      (await this.settled(waiting)).forEach(onVisit);
      [waiting, arriving, arrived] = [arriving, [], 0];
    }
    (await this.settled([...waiting, ...arriving])).forEach(onVisit);
    const verification = this.verifier ? { failedSources: this.verifier.ranges.failed } : null;
    return { ...reader.summary, ...scope.summary(), verification };
  }

  /** Apart from `run`, since V8 is slow to optimise a loop in an async function. */
  private visitsAmong(requests: readonly LoggedRequest[], onBrowser?: (request: LoggedRequest) => void): Visit[] {
    const { scope, probes, senders } = this;
    const visits: Visit[] = [];
    for (const request of requests) {
      const isOwn = probes.notice(request);
      if (!scope.admits(request)) continue;
      const sender = senders.of(request.userAgent);
      if (isOwn) scope.discountProbes(1);
      else if (sender !== null) visits.push({ request, sender, outcome: 'claimed' });
      else if (request.userAgent !== '') onBrowser?.(request);
    }
    return visits;
  }

  private async settled(held: Visit[]): Promise<Visit[]> {
    const visits = held.filter(
      ({ request, sender }) => typeof sender === 'string' || !this.probes.isProbe(request, sender),
    );
    this.scope.discountProbes(held.length - visits.length);
    if (this.verifier) await verifyAll(visits, this.verifier);
    return visits;
  }
}

async function verifyAll(visits: readonly Visit[], verifier: Verifier): Promise<void> {
  const lookups: Promise<unknown>[] = [];
  for (const visit of visits) {
    const outcome = typeof visit.sender === 'string' ? 'claimed' : verifier.check(visit.sender, visit.request);
    if (typeof outcome === 'string') visit.outcome = outcome;
    else lookups.push(outcome.then((found) => Object.assign(visit, { outcome: found })));
  }
  await Promise.all(lookups);
}
