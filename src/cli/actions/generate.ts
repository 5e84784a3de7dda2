import { isAtLeast, type Severity } from '../../model/finding.ts';
import { generate } from '../../policy/generate.ts';
import { toPresets } from '../../policy/presets.ts';
import { type Policy, parsePolicy } from '../../policy/schema.ts';
import { findingText } from '../../report/findings-text.ts';
import { toJson } from '../../report/json.ts';
import { EXIT } from '../exit.ts';
import { readWhole, saveFile } from '../files.ts';
import { note, print, styleFor, write } from '../output.ts';
import { assertNotAmong } from '../overwrite.ts';

const POLICY_LIMIT_MIB = 2;

interface GenerateOptions {
  policy?: string;
  preset?: string[];
  default?: 'allow' | 'block';
  disallow?: string[];
  allow?: string[];
  sitemap?: string[];
  output?: string;
  format: 'text' | 'json';
  failOn: Severity;
}

export async function runGenerate(options: GenerateOptions): Promise<void> {
  const saved: Policy =
    options.policy === undefined ? {} : parsePolicy(await readWhole(options.policy, POLICY_LIMIT_MIB));
  const result = generate({
    ...saved,
    default: options.default ?? saved.default,
    presets: toPresets([...(saved.presets ?? []), ...(options.preset ?? [])]),
    disallow: [...(saved.disallow ?? []), ...(options.disallow ?? [])],
    allow: [...(saved.allow ?? []), ...(options.allow ?? [])],
    sitemaps: [...(saved.sitemaps ?? []), ...(options.sitemap ?? [])],
  });
  const hasFailed = result.findings.some(({ severity }) => isAtLeast(severity, options.failOn));
  if (hasFailed) process.exitCode = EXIT.found;

  const target = options.output === '-' ? undefined : options.output;
  if (target !== undefined && options.policy !== undefined) await assertNotAmong(target, [options.policy]);
  if (options.format === 'json') await print(toJson(result));
  else {
    if (target === undefined) await write(result.text);
    for (const found of result.findings) note(`\n${findingText(found, styleFor(process.stderr))}`);
  }
  if (target === undefined) return;
  if (!hasFailed) await saveFile(target, result.text);
  note(hasFailed ? `\nNothing was written to ${target}.` : `Wrote ${target}.`);
}
