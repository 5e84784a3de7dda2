import type { RobotsInput } from '../core/source.ts';
import { splitLines } from '../edit/line-edits.ts';
import { en } from '../messages/en/index.ts';
import { describeFinding } from '../messages/finding.ts';
import { visible } from '../messages/quote.ts';
import type { Finding, Severity } from '../model/finding.ts';
import { findingText, tally } from './findings-text.ts';
import type { TextStyle } from './terminal.ts';

export interface LintedSource {
  /** A file's path, or the URL of a site's robots.txt. */
  source: string;
  findings: readonly Finding[];
  content: RobotsInput;
}

export function lintText(results: readonly LintedSource[], style: TextStyle): string {
  const blocks = results.flatMap(({ source, findings, content }) => {
    const lines = findings.length > 0 ? splitLines(content) : [];
    return findings.map((found) => findingText(found, style, source, lines));
  });
  const all = results.flatMap(({ findings }) => findings);
  return [...blocks, all.length === 0 ? style.green('No findings.') : tally(all)].join('\n\n');
}

const SARIF_LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'note' };

export function lintSarif(results: readonly LintedSource[]): object {
  const titles = new Map(
    results.flatMap(({ findings }) => findings.map((found) => [found.code, describeFinding(found, en).title])),
  );
  const rules = [...titles].map(([id, text]) => ({ id, shortDescription: { text } }));
  const sarifResults = results.flatMap(({ source, findings }) => {
    const uri = /^https?:\/\//.test(source) ? source : source.split(/[\\/]/).map(encodeURIComponent).join('/');
    return findings.map(({ code, severity, line, column: startColumn, endColumn, message }) => ({
      ruleId: code,
      level: SARIF_LEVELS[severity],
      // Square brackets would make a link, and braces a placeholder. A backslash would undo the escape after it.
      message: { text: message.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&') },
      locations: [
        { physicalLocation: { artifactLocation: { uri }, region: { startLine: line ?? 1, startColumn, endColumn } } },
      ],
    }));
  });
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'robotsproof', rules } }, columnKind: 'utf16CodeUnits', results: sarifResults }],
  };
}

const GITHUB_LEVELS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'notice' };

/** Workflow commands, which GitHub Actions shows on the lines of a pull request. */
export function lintAnnotations(results: readonly LintedSource[]): string {
  const escaped = (text: string, special: RegExp): string => visible(text).replace(special, encodeURIComponent);
  return results
    .flatMap(({ source, findings }) =>
      findings.map(({ code, severity, line, column, endColumn, message }) => {
        const columns = column === undefined ? '' : `,col=${column},endColumn=${endColumn}`;
        const place = `file=${escaped(source, /[%:,]/g)},line=${line ?? 1},title=${code}${columns}`;
        return `::${GITHUB_LEVELS[severity]} ${place}::${escaped(message, /%/g)}\n`;
      }),
    )
    .join('');
}
