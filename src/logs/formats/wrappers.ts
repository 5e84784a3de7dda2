import type { Entry } from './json.ts';

const ISO_TIME = String.raw`\d{4}-\d\d-\d\dT\S+`;
const SYSLOG_START = String.raw`(?:<\d+>)?(?:[A-Z][a-z]{2} [ \d]?\d [\d:.]+|${ISO_TIME})`;

/** What log collectors put before a server's line. The line has its own time, and the machine is not the site. */
const PREFIX = new RegExp(
  `^(?:${[
    // syslog by RFC 5424.
    String.raw`<\d+>1 (?:\S+ ){5}(?:-|(?:\[[^\]]*\])+) \ufeff?`,
    // Before JSON, the tag may be missing. This comes first, since `{"key": ` looks like a tag.
    String.raw`${SYSLOG_START} +(?:[^\s{]+ +){0,2}(?=\{ *")`,
    // Traditional syslog, journalctl, and Fastly's classic lines.
    String.raw`${SYSLOG_START} (?:\S+ )?[^\s:]+: `,
    // `docker logs -t`, and the files of Kubernetes.
    `${ISO_TIME} (?:std(?:out|err) [FP] )?`,
    // Docker Compose, `kubectl logs --prefix`, and a bare syslog priority.
    String.raw`[\w.-]+ +\| |\[pod/[^\]]+\] |<\d+>`,
  ].join('|')})`,
);

/** Compose colours its prefixes. */
const COLOUR = /\p{Cc}\[[\d;]*m/gu;

/** The line behind a collector's prefix, or null if it has none. */
export function behindPrefix(coloured: string): string | null {
  const line = coloured.startsWith('\x1b') ? coloured.replace(COLOUR, '') : coloured;
  const prefix = PREFIX.exec(line)?.[0];
  return prefix === undefined ? null : line.slice(prefix.length).trimStart();
}

/** The line inside an entry of Docker's json-file driver or of `journalctl -o json`, or null for any other entry. */
export function insideEntry(entry: Entry): string | null {
  const line = 'stream' in entry ? entry.log : entry.MESSAGE;
  return typeof line === 'string' ? line.trim() : null;
}
