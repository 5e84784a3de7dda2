import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { groupBy } from '../core/collections.ts';
import type { SiteStatus } from '../model/monitor.ts';
import { clientPage, overviewPage, type SiteRow, siteRow } from '../report/monitor/overview.ts';
import { sitePage } from '../report/monitor/site-page.ts';
import { fileNameFor, namesIn, type RunRecord, saveText } from './store.ts';

const sitePath = (site: string): string => `sites/${fileNameFor(site)}.html`;
const clientPath = (client: string): string => `clients/${fileNameFor(client)}.html`;

/** Writes each site's page as its status comes, and keeps only its row for the pages that sum them up. */
export class Pages {
  readonly rows = new Map<string, SiteRow>();
  private readonly folder: string;

  constructor(data: string) {
    this.folder = join(data, 'report');
  }

  async add(status: SiteStatus): Promise<void> {
    this.rows.set(status.site, siteRow(status));
    await saveText(join(this.folder, sitePath(status.site)), sitePage(status));
  }

  /** Gives the path of the overview. */
  async finish({ checkedAt, trend, notices }: RunRecord): Promise<string> {
    const rows = [...this.rows.values()];
    const clients = groupBy(rows, ({ client }) => client);
    const written = new Set<string>();
    for (const [client, own] of clients) {
      if (client === null) continue;
      await saveText(join(this.folder, clientPath(client)), clientPage(client, own, checkedAt));
      written.add(clientPath(client));
    }
    // The file of a client with no site left would go on saying that all is well.
    for (const name of await namesIn(join(this.folder, 'clients')))
      if (/-[\da-f]{8}\.html$/.test(name) && !written.has(`clients/${name}`))
        await rm(join(this.folder, 'clients', name));
    const overview = join(this.folder, 'index.html');
    await saveText(
      overview,
      overviewPage({ rows, checkedAt, trend, notices: notices.map(({ alert }) => alert), sitePath, clientPath }),
    );
    return overview;
  }
}
