import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Chromium from the setting or from PATH. Undefined leaves it to Playwright's own. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM_PATH || paths.find((path) => existsSync(path));
}
