import createSpinner from 'yocto-spinner';
import { en } from '../messages.ts';
import type { AuditProgress, SiteReport } from '../report.ts';
import { type AuditFormat, auditCsv, auditHtml, auditJson, auditJsonLines, auditText } from '../report.ts';
import { note, styleFor, write } from './output.ts';

const FORMATS = {
  text: (siteCount: number) => auditText(styleFor(process.stdout), siteCount > 1),
  json: auditJson,
  jsonl: auditJsonLines,
  csv: auditCsv,
  html: auditHtml,
};

export type AuditFormatName = keyof typeof FORMATS;

/** Prints sites in the list's order as soon as it can, JSON Lines as they finish, and progress on standard error. */
export class AuditOutput {
  finished = 0;
  private readonly total: number;
  private readonly format: AuditFormat;
  private readonly keepsOrder: boolean;
  private readonly early = new Map<number, SiteReport | null>();
  private next = 0;
  private readonly spinner = process.stderr.isTTY ? createSpinner({ handleSignals: false }) : null;
  /** One write at a time, however many sites finish while the reader is behind. */
  private writing = Promise.resolve();

  constructor(format: AuditFormatName, total: number) {
    this.total = total;
    this.format = FORMATS[format](total);
    this.keepsOrder = format !== 'jsonl';
    this.spinner?.start(`Auditing ${total === 1 ? 'the site' : `${total} sites`}`);
  }

  readonly onProgress = ({ step, done, total }: AuditProgress): void => {
    if (this.spinner !== null && this.total === 1) this.spinner.text = `${en.audit.steps[step]} (${done}/${total})`;
  };

  /** `report` is null for a site that could not be audited. */
  add(index: number, site: string, report: SiteReport | null): Promise<void> {
    const progress = `[${++this.finished}/${this.total}] ${site}`;
    if (this.spinner !== null) this.spinner.text = progress;
    else if (this.total > 1) note(progress);
    this.early.set(this.keepsOrder ? index : this.next, report);
    let text = '';
    for (; this.early.has(this.next); this.next++) text += this.take(this.next);
    return this.print(text);
  }

  hideProgress(): void {
    this.spinner?.stop();
  }

  /** After an interrupt, also prints the sites that were waiting for an earlier one. */
  async end(): Promise<void> {
    this.spinner?.stop();
    const waiting = [...this.early.keys()].sort((a, b) => a - b);
    await this.print(waiting.map((index) => this.take(index)).join(''));
    for (const piece of this.format.end()) await this.print(piece);
  }

  private take(index: number): string {
    const report = this.early.get(index);
    this.early.delete(index);
    return report ? this.format.site(report) : '';
  }

  private print(text: string): Promise<void> {
    this.writing = this.writing.then(() => {
      if (text === '') return undefined;
      this.spinner?.clear();
      return write(text);
    });
    return this.writing;
  }
}
