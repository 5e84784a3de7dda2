import { count } from '../words.ts';

export const logs = {
  title: 'Your access logs',
  hint: 'Drop files, a folder or a ZIP anywhere on this page. They are read in this tab, and never sent or stored.',
  where:
    'Your host or CDN lets you download them, often under “Logs” or “Raw access”. Those of nginx, Apache, IIS, Cloudflare, CloudFront, Vercel and many more are recognised.',
  openFiles: 'Choose files',
  openFolder: 'Choose a folder',
  chosen: (files: number) => `${count(files, 'file')} chosen`,
  folder: (name: string, files: number) => `${name} (${count(files, 'file')})`,
  remove: 'Remove',
  removeAll: 'Remove all',
  notListed: 'A folder could not be read. Choose it with the button, or choose its files.',
  rules: { title: 'Your robots.txt', hint: 'Optional. With it, you see who broke a rule, and can close crawl traps.' },
  openRules: 'Open a robots.txt',
  rulesFrom: (file: string) => `These rules are from ${file}.`,
  otherRules: (file: string) => `${file} differs from the robots.txt that you gave, so it is not used.`,
  useOtherRules: 'Use it instead',
  pages: {
    title: 'Your pages',
    hint: 'Optional. With a sitemap, a CSV or a list, you see which pages AI reads, and no proposed rule closes one of them.',
    open: 'Open a sitemap or list',
    read: (pages: number) => count(pages, 'page'),
    needsColumn: 'Several columns hold URLs. Choose the one with your pages.',
    index: (first: string) =>
      `This sitemap only points to other sitemaps, such as ${first}, and this page fetches nothing. Download those, and add them here.`,
    tooLong: (most: number) => `This list has more than ${count(most, 'page')}. Split it, and add each part.`,
  },
  closing: {
    tick: (path: string) => `Close this trap at ${path}`,
    title: 'Your new robots.txt',
    tickSome: 'Tick the traps to close, and you get a new robots.txt with their rules.',
    needsRules:
      'Open the robots.txt that your site has now, or paste it above. The rules are added to that file, so that you lose none of your own.',
    hasNone: 'My site has no robots.txt',
    changed: 'Changed lines',
    download: 'Download robots.txt',
    copy: 'Copy robots.txt',
  },
  refusals: {
    'not-a-log': (log: string) =>
      `${log} is not an access log, but a photo, a PDF, a spreadsheet or the like. Choose the log files from your host or CDN. They often have names such as access.log or access.log.gz.`,
    'log-unknown-format': (log: string) =>
      `${log} does not look like an access log. Choose the log files from your host or CDN, which often have names such as access.log. If it is a log in an unusual format, fill in “Log format” or “JSON fields” among the options.`,
    'log-no-user-agent': (log: string) =>
      `${log} has no User-Agent field, so crawlers cannot be told from visitors. Ask your host for logs in the “combined” format, or turn on that field at your CDN. If a JSON log has it under a name of its own, fill in “JSON fields” among the options.`,
  },
  more: { title: 'More options', hint: 'A period, a host, or a format of your own' },
  since: { label: 'From this day', hint: 'Such as `2026-12-24`. Earlier requests are left out.' },
  host: { label: 'Only this host', hint: 'For logs that cover several sites.' },
  logFormat: {
    label: 'Log format',
    hint: 'For text that is not recognised: its `log_format` from nginx.',
  },
  fields: {
    label: 'JSON fields',
    hint: 'For JSON that is not recognised: one on each line, such as `ua=request.headers.ua`.',
  },
  reading: 'Reading the logs',
  cancel: 'Cancel',
  cancelled: 'The reading was cancelled.',
  again: 'Read again',
  fileChanged: 'A file could not be read. It may have changed since you chose it, so choose it again, or a copy of it.',
  downloadReport: 'Download the report',
  downloadTable: 'Download as CSV',
};
