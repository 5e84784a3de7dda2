import type { ServerTarget } from '../../model/server-rules.ts';
import { describeServerRules, exportServerRules } from '../../policy/server-rules/server-rules.ts';
import { toJson } from '../../report/json.ts';
import { paragraph } from '../../report/terminal.ts';
import { saveFile } from '../files.ts';
import { note, print, styleFor, write } from '../output.ts';
import { assertNotAmong } from '../overwrite.ts';
import { readSource } from '../source.ts';

interface ExportOptions {
  to: ServerTarget;
  output?: string;
  format: 'text' | 'json';
}

export async function runExport(source: string, { to, output, format }: ExportOptions): Promise<void> {
  const file = output === '-' ? undefined : output;
  if (file !== undefined) await assertNotAmong(file, [source]);
  const rules = exportServerRules((await readSource(source)).bytes, to);
  if (file !== undefined) await saveFile(file, rules.text);
  if (format === 'json') await print(toJson({ version: 1, ...rules }));
  else {
    if (file === undefined) await write(rules.text);
    for (const sentence of describeServerRules(rules)) note(`\n${paragraph(sentence, styleFor(process.stderr))}`);
  }
  if (file !== undefined) note(`\nWrote ${file}.`);
}
