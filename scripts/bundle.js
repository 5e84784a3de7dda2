import { chmodSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { licences } from './licences.js';

// A command then loads only what it uses of the public entries. Unbundled, `check` would load the audit too.
await build({
  input: ['src/cli/main.ts', 'src/files/log-thread.ts'],
  platform: 'node',
  // Large ones, which only some commands load. The small ones cost more to find than to run.
  external: /^(?:undici|hono|@hono|@modelcontextprotocol|@zip.js|playwright-core)\b/,
  plugins: [licences().write],
  output: { dir: 'dist/cli', cleanDir: true },
});
chmodSync('dist/cli/main.js', 0o755);

// As with robots-parser, `require` gives the function itself. Jest cannot require an ES module.
await build({ input: 'src/robots-parser.ts', output: { file: 'dist/robots-parser.cjs', format: 'cjs' } });
writeFileSync(
  'dist/robots-parser.d.cts',
  `import type { Robot } from './robots-parser.js' with { 'resolution-mode': 'import' };
declare function robotsParser(url: string, contents: string): Robot;
export = robotsParser;
`,
);
