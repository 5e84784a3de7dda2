import { type Command, Option } from 'commander';
import type { PresetName } from '../../index.ts';
import { generate, isAtLeast, type Policy, parsePolicy, type Severity } from '../../index.ts';
import { assertNotAmong, readWhole, saveFile } from '../../node.ts';
import { findingText, toJson } from '../../report.ts';
import { examples, failOnOption, formatOption, repeatable } from '../options.ts';
import { EXIT, note, print, styleFor, write } from '../output.ts';

export function define(command: Command): void {
  command
    .option('--policy <file>', 'a policy as JSON, which the other options add to')
    .option(
      '--preset <name>',
      'allow-all, block-all, shop, no-ai-training, no-ai or allow-ai-search (repeatable)',
      repeatable,
    )
    .addOption(new Option('--default <stance>', 'for paths that no rule matches').choices(['allow', 'block']))
    .option('--disallow <path>', "close a path to all but Google's ad crawlers (repeatable)", repeatable)
    .option('--allow <path>', 'open a path inside a closed one (repeatable)', repeatable)
    .option('--sitemap <url>', 'list a sitemap (repeatable)', repeatable)
    .option('-o, --output <file>', 'save the file, unless there is an error')
    .addOption(formatOption())
    .addOption(failOnOption())
    .addHelpText(
      'after',
      examples(
        'generate --preset shop --sitemap https://example.com/sitemap.xml',
        'generate --preset block-all -o robots.txt',
        'generate --preset allow-ai-search --preset no-ai-training --disallow /account/',
      ),
    )
    .action(runGenerate);
}

const POLICY_LIMIT_MIB = 2;

interface GenerateOptions {
  policy?: string;
  preset?: PresetName[];
  default?: 'allow' | 'block';
  disallow?: string[];
  allow?: string[];
  sitemap?: string[];
  output?: string;
  format: 'text' | 'json';
  failOn: Severity;
}

async function runGenerate(options: GenerateOptions): Promise<void> {
  const saved: Policy =
    options.policy === undefined ? {} : parsePolicy(await readWhole(options.policy, POLICY_LIMIT_MIB));
  const result = generate({
    ...saved,
    default: options.default ?? saved.default,
    presets: [...(saved.presets ?? []), ...(options.preset ?? [])],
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
