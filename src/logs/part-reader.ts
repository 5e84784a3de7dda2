import { RobotsFile } from '../core/robots.ts';
import type { RobotsInput } from '../core/source.ts';
import { chunksOf, lineBatches } from '../lists/streams.ts';
import { UNKNOWN_BOT } from '../model/user-agents.ts';
import type { Block } from './blocks.ts';
import type { Format } from './formats/format.ts';
import { OwnFields } from './formats/json.ts';
import { ownFormat } from './formats/log-format.ts';
import { isPage } from './formats/pages.ts';
import { type LoggedRequest, pathOf } from './formats/request.ts';
import { hashOf } from './hashes.ts';
import { type LineCounts, LONGEST_LINE, noLines, readLine } from './line-counts.ts';
import { LineReader } from './line-reader.ts';
import { formOf, pageOf } from './paths.ts';
import { FROM_SITE, sourceOf, UNREFERRED } from './referrals.ts';
import { noRequests, Scope, type ScopeCounts, type ScopeOptions } from './scope.ts';
import { isCrawler, type Sender, Senders } from './senders.ts';
import { noteValues } from './shared-values.ts';
import { stratumOf } from './traps/url-sample.ts';
import type { Visit } from './visits.ts';

export interface FormatOptions {
  /** For text in a format that is not known: an nginx `log_format`, as its string or the whole directive. */
  logFormat?: string | undefined;
  /** For JSON that is not known: where it has each field, such as `{ ua: 'request.headers.ua' }`. */
  fields?: Readonly<Record<string, string>> | undefined;
}

/** Plain data, from which each thread makes a reader of its own. */
export interface PartSettings extends FormatOptions, ScopeOptions {
  names: readonly string[];
  robots: RobotsInput | undefined;
}

/** Some lines of one log. */
export interface Part {
  lines: Block;
  /** Earlier lines that say how to read them. They are not counted. */
  context: readonly string[];
}

/** What a part holds. It depends on nothing but the part and the settings. */
export interface PartReading<Visits = Visit[]> {
  lines: LineCounts;
  scope: ScopeCounts;
  visits: Visits;
  /** For `SharedValues`. */
  values: Int32Array<ArrayBuffer>;
  /** The places of the user's own fields that this reader has not met so far. */
  unmetFields: string[];
}

/** Does all the work on a line that does not depend on other lines, so that any thread can do it. */
export class PartReader {
  readonly senders: Senders;
  readonly scope: Scope;
  private readonly ownFormat: Format<string> | null;
  private readonly ownFields: OwnFields;
  private readonly robots: RobotsFile | null;

  constructor(settings: PartSettings) {
    this.senders = new Senders(settings.names);
    this.ownFormat = settings.logFormat === undefined ? null : ownFormat(settings.logFormat);
    this.ownFields = new OwnFields(settings.fields);
    this.scope = new Scope(settings);
    this.robots = settings.robots === undefined ? null : new RobotsFile(settings.robots);
  }

  async read({ lines, context }: Part): Promise<PartReading> {
    const reader = new LineReader(this.ownFormat, this.ownFields);
    for (const line of context) readLine(line, reader, noLines());
    const found = { lines: noLines(), scope: noRequests(), visits: [], values: [] };
    for await (const batch of lineBatches(chunksOf([lines]), LONGEST_LINE)) this.readBatch(batch, reader, found);
    return { ...found, values: new Int32Array(found.values), unmetFields: [...this.ownFields.unmet] };
  }

  /** Apart from `read`, since V8 is slow to optimise a loop in an async function. */
  private readBatch(
    batch: readonly string[],
    reader: LineReader,
    { lines, scope, visits, values }: Pick<PartReading, 'lines' | 'scope' | 'visits'> & { values: number[] },
  ): void {
    for (const line of batch) {
      const request = readLine(line, reader, lines);
      if (request === null) continue;
      // An audit's request gives its probes away, even if it does not count itself.
      if (!this.scope.admits(request, scope) && request.userAgent !== UNKNOWN_BOT) continue;
      const path = pathOf(request) ?? '';
      const sender = this.senders.of(request.userAgent);
      const asksForPage = path !== '' && isPage(path);
      if (sender === null && !asksForPage) continue;
      noteValues(path, request.address, values);
      const source = sender === null && request.userAgent !== '' ? sourceOf(request) : UNREFERRED;
      if (source !== FROM_SITE) visits.push(this.visitOf(request, sender, path, asksForPage, source));
    }
  }

  private visitOf(request: LoggedRequest, sender: Sender, path: string, asksForPage: boolean, source: number): Visit {
    const hash = hashOf(path);
    const page = pageOf(path);
    return {
      time: request.time,
      status: request.status,
      bytes: request.bytes,
      address: sender === null ? '' : request.address,
      forwardedFor: sender === null ? '' : request.forwardedFor,
      userAgent: sender === null ? '' : request.userAgent,
      sender,
      outcome: 'claimed',
      path,
      isPage: asksForPage,
      hash,
      form: formOf(path),
      page: page === path ? hash : hashOf(page),
      stratum: stratumOf(path),
      line: isCrawler(sender) && path !== '' ? (this.robots?.decidingLine(path, sender.token) ?? 0) : 0,
      source,
    };
  }
}
