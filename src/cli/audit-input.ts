import { stat } from 'node:fs/promises';
import { RobotsproofError, readSiteList, type SiteAddress, siteAddress } from '../index.ts';
import { en } from '../messages.ts';
import { type BaselineSite, displayName, fileError, parseBaseline, readWhole } from '../node.ts';
import { describeFailure, EXIT, note } from './output.ts';

const LIST_LIMIT_IN_MIB = 16;
const BASELINE_LIMIT_IN_MIB = 256;
const FAULTS_SHOWN = 20;

async function readAs<Result>(path: string, limitInMiB: number, read: (text: string) => Result): Promise<Result> {
  const bytes = await readWhole(path, limitInMiB);
  try {
    return read(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    if (!(error instanceof RobotsproofError)) throw fileError('read', path, error);
    throw new Error(`${displayName(path)}: ${error.message}`, { cause: error });
  }
}

export async function typedSites(typed: readonly string[]): Promise<SiteAddress[]> {
  for (const text of typed) {
    if ((await stat(text).catch(() => null))?.isFile())
      throw new Error(`${text} is a file. Give a list of sites with --sites, or write https:// before a site's name.`);
  }
  return typed.map(siteAddress);
}

/** A row without an address is named and fails the run, but does not stop the others. */
export async function listedSites(path: string): Promise<SiteAddress[]> {
  const { addresses, faults } = await readAs(path, LIST_LIMIT_IN_MIB, readSiteList);
  for (const fault of faults.slice(0, FAULTS_SHOWN)) note(`robotsproof: ${describeFailure(fault)}`);
  if (faults.length > FAULTS_SHOWN) note(`robotsproof: ${faults.length - FAULTS_SHOWN} more lines have no address.`);
  if (faults.length > 0) process.exitCode = EXIT.failed;
  return addresses;
}

export function readBaseline(path: string): Promise<Map<string, BaselineSite>> {
  return readAs(path, BASELINE_LIMIT_IN_MIB, parseBaseline);
}

export function typedHeaders(lines: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    lines.map((line) => {
      const [, name, value = ''] = /^\s*([^\s:]+)\s*:(.*)$/s.exec(line) ?? [];
      if (name === undefined) throw new Error(en.errors['bad-header']({ name: null }));
      return [name, value.trim()];
    }),
  );
}
