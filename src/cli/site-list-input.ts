import { type ListedSite, readSites, type SiteList } from '../index.ts';
import { inputChunks } from '../node.ts';
import { naming, noteColumn, noteSkipped } from './list-input.ts';
import { EXIT } from './output.ts';

export async function readSiteList(path: string, column?: string): Promise<SiteList> {
  const list = await readSites(inputChunks(path), { column }).catch((error) => {
    throw naming(path, error);
  });
  noteColumn(path, list.column);
  return list;
}

/** A row without an address is named and fails the run, but does not stop the others. */
export async function listedSites(path: string, column?: string): Promise<ListedSite[]> {
  const list = await readSiteList(path, column);
  noteSkipped(path, list.skipped);
  if (list.skipped.length > 0) process.exitCode = EXIT.failed;
  return list.sites;
}
