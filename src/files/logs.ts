import { Resolver } from 'node:dns/promises';
import { type CrawlerRequest, reportOn, requestsIn } from '../logs/analyze.ts';
import { type LogInput, sizeOf } from '../logs/input.ts';
import { type LogOptions, LogScan, type ScanOptions, type ScanTools } from '../logs/scan.ts';
import type { DnsResolver } from '../logs/verify/reverse-dns.ts';
import type { Visit } from '../logs/visits.ts';
import type { LogReport, LogSummary } from '../model/log-report.ts';
import type { NetworkOptions } from '../net/options.ts';
import { findLogs } from './log-paths.ts';
import { LogThreads } from './log-threads.ts';
import { RangeFiles } from './range-sources.ts';

export type LogPathOrInput = string | LogInput;
type Logs = LogPathOrInput | readonly LogPathOrInput[];

/** Each of the first three switches verification on. Only `verify` reaches out to the vendors and the system's DNS. */
export interface LogFileOptions extends ScanOptions {
  /** Fetches the address ranges that vendors publish, and looks up reverse DNS. */
  verify?: boolean | undefined;
  /** Files or URLs to use in place of a vendor's ranges, by the name of a crawler or an operator. */
  ranges?: Readonly<Record<string, string | readonly string[]>> | undefined;
  /** Replaces the system's DNS. */
  resolver?: DnsResolver | undefined;
  /** How ranges are fetched. */
  network?: NetworkOptions | undefined;
  /** The most threads that read, this one included. By default one for each core, up to 8. The result is the same. */
  threads?: number | undefined;
}

async function startScan(logs: Logs, options: LogFileOptions): Promise<LogScan> {
  const { inputs } = await findLogs([logs].flat());
  const { verify = false, signal, network } = options;
  const resolver = options.resolver ?? (verify ? new Resolver({ timeout: 2000, tries: 2 }) : null);
  const own = Object.entries(options.ranges ?? {});
  const helpers: ScanTools['helpers'] = (settings, senders) =>
    new LogThreads(settings, senders, sizeOf(inputs), options.threads);
  if (resolver === null && own.length === 0) return new LogScan(inputs, options, { helpers });
  const ranges = new RangeFiles(verify, { signal, ...network });
  for (const [name, sources] of own) for (const source of [sources].flat()) await ranges.add(name, source);
  return new LogScan(inputs, options, { lookups: { ranges, resolver }, helpers });
}

/** As in `robotsproof/logs`, but a log may be the path of a file or a folder, and crawlers can be verified. */
export async function analyzeLogs(logs: Logs, options: LogOptions & LogFileOptions = {}): Promise<LogReport> {
  return reportOn(await startScan(logs, options), options);
}

/** As in `robotsproof/logs`, and without the requests of impostors. */
export async function crawlerRequests(
  logs: Logs,
  options: LogFileOptions,
  onRequest: (request: CrawlerRequest) => void,
): Promise<LogSummary> {
  return requestsIn(await startScan(logs, options), onRequest);
}

export async function scanLogFiles(
  logs: Logs,
  options: LogFileOptions,
  onVisit: (visit: Visit) => void,
): Promise<LogSummary> {
  return (await startScan(logs, options)).run(onVisit);
}
