import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { defineApply } from './commands/apply.ts';
import { defineAudit } from './commands/audit.ts';
import { defineCheck } from './commands/check.ts';
import { defineCrawlers } from './commands/crawlers.ts';
import { defineDiff } from './commands/diff.ts';
import { defineExport } from './commands/export.ts';
import { defineFix } from './commands/fix.ts';
import { defineGenerate } from './commands/generate.ts';
import { defineLint } from './commands/lint.ts';
import { defineLogs } from './commands/logs.ts';
import { defineServe } from './commands/serve.ts';
import { examples } from './options.ts';

/** Files in `commands/` only declare; each loads its file in `actions/` when it runs, to keep start-up short. */
const COMMANDS: ((program: Command) => void)[] = [
  defineServe,
  defineGenerate,
  defineCheck,
  defineLint,
  defineFix,
  defineApply,
  defineDiff,
  defineAudit,
  defineLogs,
  defineExport,
  defineCrawlers,
];

export function createProgram(): Command {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const program = new Command('robotsproof')
    .description('Decide which crawlers may use your site, and prove that it does what you decided.')
    .version(version)
    .exitOverride()
    .showHelpAfterError('Add --help to see the options and an example.')
    .addHelpText(
      'after',
      examples(
        'generate --preset no-ai-training -o robots.txt',
        'check robots.txt /account/ --agent GPTBot',
        'audit example.com',
      ),
    );
  for (const define of COMMANDS) define(program);
  return program;
}
