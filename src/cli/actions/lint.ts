import { splitLines } from '../../edit/line-edits.ts';
import { lint } from '../../lint/lint.ts';
import { isAtLeast, type Severity } from '../../model/finding.ts';
import { toJson } from '../../report/json.ts';
import { type LintedSource, lintAnnotations, lintSarif, lintText } from '../../report/lint-report.ts';
import { describeFailure, EXIT } from '../exit.ts';
import { note, styleFor, write } from '../output.ts';
import { readSource } from '../source.ts';

const FORMATS = {
  text: (results: LintedSource[]) => `${lintText(results, styleFor(process.stdout))}\n`,
  json: (results: LintedSource[]) =>
    `${toJson({ version: 1, files: results.map(({ source, findings }) => ({ source, findings })) })}\n`,
  sarif: (results: LintedSource[]) => `${toJson(lintSarif(results))}\n`,
  github: lintAnnotations,
};

interface LintOptions {
  format: keyof typeof FORMATS;
  failOn: Severity;
}

export async function runLint(sources: string[], { format, failOn }: LintOptions): Promise<void> {
  const results: LintedSource[] = [];
  for (const source of sources) {
    try {
      const { name, bytes } = await readSource(source);
      const findings = lint(bytes);
      results.push({ source: name, findings, lines: findings.length > 0 ? splitLines(bytes) : [] });
    } catch (error) {
      note(`robotsproof: ${describeFailure(error)}`);
    }
  }
  const hasFound = results.some(({ findings }) => findings.some(({ severity }) => isAtLeast(severity, failOn)));
  process.exitCode = results.length < sources.length ? EXIT.failed : hasFound ? EXIT.found : EXIT.fine;
  if (results.length > 0) await write(FORMATS[format](results));
}
