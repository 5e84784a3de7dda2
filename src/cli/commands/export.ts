import { type Command, Option } from 'commander';
import type { ServerTarget } from '../../index.ts';
import { describeServerRules, exportServerRules } from '../../index.ts';
import { assertNotAmong, readSource, saveFile } from '../../node.ts';
import { paragraph, toJson } from '../../report.ts';
import { examples, formatOption } from '../options.ts';
import { note, print, styleFor, write } from '../output.ts';

export function define(command: Command): void {
  command
    .argument('<source>', "a file, - for standard input, or a site's address")
    .addOption(
      new Option('--to <server>', 'the web server').choices(['nginx', 'apache', 'caddy']).makeOptionMandatory(),
    )
    .option('-o, --output <file>', 'save the rules')
    .addOption(formatOption())
    .addHelpText('after', examples('export robots.txt --to nginx -o ai-crawlers.conf', 'export example.com --to caddy'))
    .action(runExport);
}

interface ExportOptions {
  to: ServerTarget;
  output?: string;
  format: 'text' | 'json';
}

async function runExport(source: string, { to, output, format }: ExportOptions): Promise<void> {
  const file = output === '-' ? undefined : output;
  if (file !== undefined) await assertNotAmong(file, [source]);
  const read = await readSource(source);
  note(read.note);
  const rules = exportServerRules(read.bytes, to);
  if (file !== undefined) await saveFile(file, rules.text);
  if (format === 'json') await print(toJson({ version: 1, ...rules }));
  else {
    if (file === undefined) await write(rules.text);
    for (const sentence of describeServerRules(rules)) note(`\n${paragraph(sentence, styleFor(process.stderr))}`);
  }
  if (file !== undefined) note(`\nWrote ${file}.`);
}
