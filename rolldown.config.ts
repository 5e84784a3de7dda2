import { defineConfig } from 'rolldown';

/** The command line is bundled, so that a command loads only what it uses of the public entries. */
export default defineConfig({
  input: 'src/cli/main.ts',
  platform: 'node',
  external: /^[^./]/,
  output: { dir: 'dist/cli', cleanDir: true },
});
