import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { parseBaseline } from '../audit/baseline/baseline-file.ts';
import { fileError } from '../files/read.ts';
import { saveFile } from '../files/save.ts';
import { monitorError } from '../messages/en/monitor.ts';
import { QUESTIONS, type SiteReport } from '../model/audit-report.ts';
import { SEVERITIES } from '../model/finding.ts';
import {
  type Acceptance,
  type Alert,
  MONITOR_FORMAT_VERSION,
  type SiteChange,
  type TrendPoint,
} from '../model/monitor.ts';

/** One file, so that a change, its alert and the new baseline are saved in one step or not at all. */
export interface SiteRecord {
  site: string;
  client: string | null;
  /** The codes of the standing problems that have been alerted. */
  alerted: string[];
  /** The codes that an acceptance covered at the last audit. */
  silenced: string[];
  /** The earliest first. */
  changes: SiteChange[];
  /** The latest result, which is also the next baseline. */
  report: SiteReport;
}

/** An alert about the monitor itself. It is kept while its cause lasts, so that it is sent once. */
export interface Notice {
  /** What it is about, such as the network or one site's data. */
  subject: string;
  alert: Alert;
  isDelivered: boolean;
}

export interface RunRecord {
  checkedAt: string | null;
  /** Once a webhook has been used, a run without one leaves the alerts for it. */
  usesWebhook: boolean;
  sites: string[];
  notices: Notice[];
  trend: TrendPoint[];
}

export const NO_RUN: RunRecord = { checkedAt: null, usesWebhook: false, sites: [], notices: [], trend: [] };

const text = v.string();
const texts = v.array(text);
const textOrNull = v.nullable(text);
const time = v.pipe(text, v.isoTimestamp());
const rulesName = v.pipe(text, v.hexadecimal());
const severity = v.picklist(SEVERITIES);
const remark = { code: text, severity, message: text };
const alert = v.object({ id: text, site: textOrNull, client: textOrNull, ...remark });

const siteSchema = v.object({
  site: v.pipe(text, v.url()),
  client: textOrNull,
  alerted: texts,
  silenced: texts,
  changes: v.array(
    v.object({
      at: time,
      kind: v.picklist(['first-audit', 'change', 'mended']),
      remarks: v.array(v.object(remark)),
      answers: v.object(v.entriesFromList(QUESTIONS, text)),
      rules: v.nullable(v.object({ before: v.nullable(rulesName), after: rulesName })),
      alert: v.nullable(alert),
      isDelivered: v.boolean(),
    }),
  ),
  report: v.looseObject({ answers: v.looseObject(v.entriesFromList(QUESTIONS, v.looseObject({ verdict: text }))) }),
});

const runSchema = v.object({
  checkedAt: v.nullable(time),
  usesWebhook: v.boolean(),
  sites: texts,
  notices: v.array(v.object({ subject: text, alert, isDelivered: v.boolean() })),
  trend: v.array(v.object({ at: time, error: v.number(), warning: v.number(), fine: v.number() })),
});

const acceptanceSchema = v.object({
  code: text,
  reason: textOrNull,
  until: textOrNull,
  at: time,
  severity,
  subjects: texts,
  extent: v.number(),
});

export function hashOf(content: string, length = 16): string {
  return createHash('sha256').update(content).digest('hex').slice(0, length);
}

/** A name that is readable, safe on any file system, and different for each site or client. */
export function fileNameFor(name: string): string {
  const readable = name
    .toLowerCase()
    .replace(/^https?:\/\//, '')
    .replace(/[^a-z0-9.]+/g, '-')
    .replace(/^[.-]+|[.-]+$/g, '');
  return `${readable.slice(0, 60) || 'name'}-${hashOf(name, 8)}`;
}

/** The monitor's data folder. A file that is absent reads as null, and one that is damaged throws with its path. */
export class Store {
  readonly folder: string;
  readonly runPath: string;

  constructor(folder: string) {
    this.folder = folder;
    this.runPath = join(folder, 'monitor.json');
  }

  readRun(): Promise<RunRecord | null> {
    return readJson(this.runPath, (data) => v.parse(runSchema, data));
  }

  saveRun(run: RunRecord): Promise<void> {
    return saveJson(this.runPath, run);
  }

  readSite(site: string): Promise<SiteRecord | null> {
    return readJson(this.pathIn(site, 'site.json'), (data) => {
      const record = v.parse(siteSchema, data);
      parseBaseline(JSON.stringify(record.report));
      return record as unknown as SiteRecord;
    });
  }

  saveSite(record: SiteRecord): Promise<void> {
    return saveJson(this.pathIn(record.site, 'site.json'), record);
  }

  async readRules(site: string, name: string): Promise<string> {
    const path = this.pathIn(site, 'robots', `${name}.txt`);
    const rules = await readText(path);
    if (rules === null || hashOf(rules) !== name) throw monitorError('monitor-data-damaged', { path });
    return rules;
  }

  saveRules(site: string, rules: string): Promise<void> {
    return saveText(this.pathIn(site, 'robots', `${hashOf(rules)}.txt`), rules);
  }

  async readAcceptances(site: string): Promise<Acceptance[]> {
    const folder = this.pathIn(site, 'accepted');
    const names = (await namesIn(folder)).filter((name) => name.endsWith('.json'));
    const read = names.map((name) => readJson(join(folder, name), (data) => v.parse(acceptanceSchema, data)));
    return (await Promise.all(read)).filter((acceptance) => acceptance !== null);
  }

  /** A file of its own, which no run writes, so that it can be saved while one is under way. */
  saveAcceptance(site: string, acceptance: Acceptance): Promise<void> {
    return saveJson(this.pathIn(site, 'accepted', `${acceptance.code}.json`), acceptance);
  }

  /** The robots.txt files are named by their bytes, so git must not convert their line breaks. */
  prepare(): Promise<void> {
    return saveText(join(this.folder, 'sites', '.gitattributes'), '*.txt -text\n');
  }

  private pathIn(site: string, ...names: string[]): string {
    return join(this.folder, 'sites', fileNameFor(site), ...names);
  }
}

export function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((error) =>
    error.code === 'ENOENT' ? [] : Promise.reject(fileError('read', folder, error)),
  );
}

function readText(path: string): Promise<string | null> {
  return readFile(path, 'utf8').catch((error) =>
    error.code === 'ENOENT' ? null : Promise.reject(fileError('read', path, error)),
  );
}

async function readJson<Data>(path: string, check: (data: unknown) => Data): Promise<Data | null> {
  const content = await readText(path);
  if (content === null) return null;
  let version: number;
  try {
    const data: unknown = JSON.parse(content);
    version = v.parse(v.object({ version: v.number() }), data).version;
    if (version <= MONITOR_FORMAT_VERSION) return check(data);
  } catch {
    throw monitorError('monitor-data-damaged', { path });
  }
  throw monitorError('monitor-data-too-new', { path, version });
}

/** A line for each key, and for each item of a list, so that git shows a change as a few lines. */
function saveJson(path: string, data: object): Promise<void> {
  const lines = Object.entries({ version: MONITOR_FORMAT_VERSION, ...data }).map(([key, value]: [string, unknown]) => {
    const isList = Array.isArray(value) && value.length > 0;
    return `"${key}": ${isList ? `[\n${value.map((item) => JSON.stringify(item)).join(',\n')}\n]` : JSON.stringify(value)}`;
  });
  return saveText(path, `{\n${lines.join(',\n')}\n}\n`);
}

/** Leaves a file alone if it already has this content. */
export async function saveText(path: string, content: string): Promise<void> {
  if ((await readText(path)) === content) return;
  await mkdir(dirname(path), { recursive: true }).catch((error) => Promise.reject(fileError('write', path, error)));
  await saveFile(path, content);
}
