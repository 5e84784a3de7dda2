import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { fileError } from '../files/read.ts';
import { saveFile } from '../files/save.ts';
import { monitorError } from '../messages/en/monitor.ts';
import { type Acceptance, MONITOR_FORMAT_VERSION } from '../model/monitor.ts';
import { parseAcceptance, parseRunRecord, parseSiteRecord, type RunRecord, type SiteRecord } from './format.ts';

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
    return readJson(this.runPath, parseRunRecord);
  }

  saveRun(run: RunRecord): Promise<void> {
    return saveJson(this.runPath, run);
  }

  readSite(site: string): Promise<SiteRecord | null> {
    return readJson(this.pathIn(site, 'site.json'), parseSiteRecord);
  }

  saveSite(record: SiteRecord): Promise<void> {
    return saveJson(this.pathIn(record.site, 'site.json'), record);
  }

  async readRules(site: string, name: string): Promise<string | null> {
    const path = this.pathIn(site, 'robots', `${name}.txt`);
    const rules = await readText(path);
    if (rules !== null && hashOf(rules) !== name) throw monitorError('monitor-data-damaged', { path });
    return rules;
  }

  saveRules(site: string, rules: string): Promise<void> {
    return saveText(this.pathIn(site, 'robots', `${hashOf(rules)}.txt`), rules);
  }

  async readAcceptances(site: string): Promise<Acceptance[]> {
    const folder = this.pathIn(site, 'accepted');
    const names = (await namesIn(folder)).filter((name) => name.endsWith('.json'));
    const read = names.map((name) => readJson(join(folder, name), parseAcceptance));
    return (await Promise.all(read)).filter((acceptance) => acceptance !== null);
  }

  /** A file of its own, which no run writes, so that it can be saved while one is under way. */
  saveAcceptance(site: string, acceptance: Acceptance): Promise<void> {
    return saveJson(this.pathIn(site, 'accepted', `${acceptance.code}.json`), acceptance);
  }

  removeAcceptance(site: string, code: string): Promise<void> {
    return rm(this.pathIn(site, 'accepted', `${code}.json`), { force: true });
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
