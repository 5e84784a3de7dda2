// A command then loads only what it uses of the public entries. Unbundled, `check` would load the audit too.
import { chmodSync } from 'node:fs';
import { build } from 'rolldown';

await build({
  input: 'src/cli/main.ts',
  platform: 'node',
  external: /^[^./]/,
  output: { dir: 'dist/cli', cleanDir: true },
});
chmodSync('dist/cli/main.js', 0o755);
