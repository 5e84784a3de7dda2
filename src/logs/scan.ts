import { unregisteredNames } from '../compare/agents.ts';
import type { RobotsInput } from '../core/source.ts';
import type { LogSummary } from '../model/log-report.ts';
import { AuditProbes } from './audit-probes.ts';
import type { LogInput } from './input.ts';
import { type FormatOptions, PartReader, type PartSettings } from './part-reader.ts';
import { LogReader, type PartHelpers, type ReaderOptions } from './reader.ts';
import { type ScopeOptions, ScopeTotals } from './scope.ts';
import { isCrawler } from './senders.ts';
import { proxyRanges } from './verify/proxies.ts';
import { type Lookups, Verifier } from './verify/verifier.ts';
import { type PackedVisits, unpackVisits, type Visit } from './visits.ts';

export interface ScanOptions extends ScopeOptions, FormatOptions, ReaderOptions {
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

/** What only Node can add to a scan. */
export interface ScanTools {
  /** With these, it verifies the crawlers. */
  lookups?: Lookups | undefined;
  helpers?: (settings: PartSettings) => PartHelpers;
}

/** An audit's probe may be logged before the request that gives it away, so visits wait for this many more lines. */
const LOOK_AHEAD = 1000;

/** One pass over logs. */
export class LogScan {
  private readonly inputs: readonly LogInput[];
  private readonly parts: PartReader;
  private readonly reader: LogReader;
  private readonly totals = new ScopeTotals();
  private readonly probes: AuditProbes;
  private readonly verifier: Verifier | undefined;

  constructor(inputs: readonly LogInput[], options: LogOptions, { lookups, helpers }: ScanTools = {}) {
    const { logFormat, fields, since, host, robots } = options;
    const proxies = proxyRanges(options.proxies);
    const names = [...(options.names ?? []), ...unregisteredNames(robots ?? '')];
    const settings = { logFormat, fields, since, host, robots, names, hasList: options.urls !== undefined };
    this.inputs = inputs;
    this.parts = new PartReader(settings);
    this.reader = new LogReader(options, this.parts, helpers?.(settings));
    this.probes = new AuditProbes(proxies);
    this.verifier = lookups && new Verifier(lookups, proxies);
  }

  /** Hands over, in the logs' order, each visit that is in scope and is not one of an audit's own. */
  async run(onVisit: (visit: Visit) => void, onValues?: (pairs: Int32Array) => void): Promise<LogSummary> {
    const { reader, totals } = this;
    let [waiting, arriving, arrived]: [PackedVisits[], PackedVisits[], number] = [[], [], 0];
    const settle = async (batches: PackedVisits[]): Promise<void> => {
      for (const batch of batches) await this.settle(batch, onVisit);
    };
    for await (const { visits, audits, scope, values } of reader.read(this.inputs)) {
      totals.add(scope);
      onValues?.(values);
      for (const request of audits) this.probes.notice(request);
      arriving.push(visits);
      arrived += scope.requests;
      if (arrived < LOOK_AHEAD) continue;
      await settle(waiting);
      [waiting, arriving, arrived] = [arriving, [], 0];
    }
    await settle([...waiting, ...arriving]);
    const verification = this.verifier ? { failedSources: this.verifier.ranges.failed } : null;
    return { ...reader.summary(), ...totals.summary(this.parts.scope), verification };
  }

  private async settle(packed: PackedVisits, onVisit: (visit: Visit) => void): Promise<void> {
    const { verifier, probes, parts } = this;
    const unverified: Visit[] = [];
    unpackVisits(
      packed,
      (header) => parts.senders.of(header),
      (visit) => {
        if (isCrawler(visit.sender) && probes.isProbe(visit, visit.sender)) this.totals.discountProbes(1);
        else if (verifier === undefined) onVisit(visit);
        else unverified.push(visit);
      },
    );
    if (verifier !== undefined) await verifyAll(unverified, verifier);
    unverified.forEach(onVisit);
  }
}

async function verifyAll(visits: readonly Visit[], verifier: Verifier): Promise<void> {
  const lookups: Promise<unknown>[] = [];
  for (const visit of visits) {
    const outcome = isCrawler(visit.sender) ? verifier.check(visit.sender, visit) : 'claimed';
    if (typeof outcome === 'string') visit.outcome = outcome;
    else lookups.push(outcome.then((found) => Object.assign(visit, { outcome: found })));
  }
  await Promise.all(lookups);
}
