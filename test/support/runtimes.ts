import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// They are large, so they have a package of their own, which nobody who installs robotsproof has to fetch.
const FOLDER = fileURLToPath(new URL('../runtimes', import.meta.url));

/** The path of `bun`, `deno`, `workerd` or `jest`. */
export const runtime = (name) => join(FOLDER, 'node_modules', '.bin', name);

export function setup() {
  if (!existsSync(runtime('workerd'))) execFileSync('npm', ['ci', '--no-audit'], { cwd: FOLDER, stdio: 'inherit' });
}
