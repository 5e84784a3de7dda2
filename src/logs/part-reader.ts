import { RobotsFile } from '../core/robots.ts';
import type { RobotsInput } from '../core/source.ts';
import { chunksOf, lineBatches } from '../lists/streams.ts';
import { UNKNOWN_BOT } from '../model/user-agents.ts';
import type { Block } from './blocks.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { Format } from './formats/format.ts';
import { OwnFields } from './formats/json.ts';
import { ownFormat } from './formats/log-format.ts';
import { isPage } from './formats/pages.ts';
import { type LoggedRequest, pathOf } from './formats/request.ts';
import { hashOf } from './hashes.ts';
import { type LineCounts, LONGEST_LINE, noLines, readLine } from './line-counts.ts';
import { LineReader } from './line-reader.ts';
import { pageOf } from './paths.ts';
import { FROM_SITE, referrerOf, sourceOf, UNREFERRED } from './referrals.ts';
import { noRequests, Scope, type ScopeCounts, type ScopeOptions } from './scope.ts';
import { isCrawler, Senders } from './senders.ts';
import { ValueNotes } from './shared-values.ts';
import { type PackedVisits, VisitPacker } from './visits.ts';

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
  hasList: boolean;
}

/** Some lines of one log. */
export interface Part {
  lines: Block;
  /** Earlier lines that say how to read them. They are not counted. */
  context: readonly string[];
}

/** What a part holds. It depends on nothing but the part and the settings. */
export interface PartReading {
  lines: LineCounts;
  scope: ScopeCounts;
  visits: PackedVisits;
  /** Requests in robotsproof's own name. They give an audit's probes away, even if they are out of scope themselves. */
  audits: LoggedRequest[];
  /** For `SharedValues`. */
  values: Int32Array<ArrayBuffer>;
  /** The places of the user's own fields that this reader has not met so far. */
  unmetFields: string[];
}

/** Its length is bounded, so V8 looks only at the end of a path. */
const USUAL_FILE = /\.(?:png|jpe?g|gif|svg|webp|css|js|woff2?)(?:\?v(?:er)?=[\w.]{1,12})?$/;

/** Does all the work on a line that does not depend on other lines, so that any thread can do it. */
export class PartReader {
  readonly senders: Senders;
  readonly scope: Scope;
  private readonly ownFormat: Format<string> | null;
  private readonly ownFields: OwnFields;
  private readonly robots: RobotsFile | null;
  private readonly hasList: boolean;
  private readonly visits = new VisitPacker();
  private readonly values = new ValueNotes();

  constructor(settings: PartSettings) {
    this.senders = new Senders(settings.names);
    this.ownFormat = settings.logFormat === undefined ? null : ownFormat(settings.logFormat);
    this.ownFields = new OwnFields(settings.fields);
    this.scope = new Scope(settings);
    this.robots = settings.robots === undefined ? null : new RobotsFile(settings.robots);
    this.hasList = settings.hasList;
  }

  /** One part at a time. */
  async read({ lines, context }: Part): Promise<PartReading> {
    const reader = new LineReader(this.ownFormat, this.ownFields);
    for (const line of context) readLine(line, reader, noLines());
    const found = { lines: noLines(), scope: noRequests(), audits: [] };
    for await (const batch of lineBatches(chunksOf([lines]), LONGEST_LINE)) this.readBatch(batch, reader, found);
    return { ...found, visits: this.visits.take(), values: this.values.take(), unmetFields: [...this.ownFields.unmet] };
  }

  /** Apart from `read`, since V8 is slow to optimise a loop in an async function. */
  private readBatch(
    batch: readonly string[],
    reader: LineReader,
    found: Pick<PartReading, 'lines' | 'scope' | 'audits'>,
  ): void {
    for (const line of batch) {
      const request = readLine(line, reader, found.lines);
      if (request === null) continue;
      const isInScope = this.scope.admits(request, found.scope);
      if (request.userAgent === UNKNOWN_BOT) found.audits.push(request);
      else if (isInScope) this.note(request);
    }
  }

  private note(request: LoggedRequest): void {
    const { values } = this;
    const client = this.senders.of(request.userAgent);
    const { sender } = client;
    // Most lines of a real log are a page's own images and scripts.
    if (sender === null && USUAL_FILE.test(request.target) && referrerOf(request.referrer) === FROM_SITE) return;
    const path = pathOf(request) ?? '';
    const source = sender === null && request.userAgent !== '' ? sourceOf(request) : UNREFERRED;
    const asksForPage = path !== '' && isPage(path);
    if (sender === null && !asksForPage) return;
    values.begin(path, request.address, sender !== null);
    if (source === FROM_SITE && !path.includes('?')) return;
    const { hash, form, stratum } = fingerprintOf(path, values.note);
    if (source === FROM_SITE) return;
    const page = this.hasList ? hashOf(pageOf(path)) : 0;
    const line = isCrawler(sender) && path !== '' ? (this.robots?.decidingLine(path, sender.token) ?? 0) : 0;
    this.visits.add(request, client, { path, isPage: asksForPage, hash, form, stratum, page, line, source });
  }
}
