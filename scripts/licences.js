import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

function licenceIn(folder) {
  const name = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  return readFileSync(join(folder, name ?? 'LICENSE'), 'utf8');
}

/** Writes the licences of the packages in a bundle. Vite's `build.license` covers neither workers nor the command. */
export function licences(fileName) {
  return {
    name: 'licences',
    generateBundle() {
      const folders = [...this.getModuleIds()].flatMap(
        (id) => /^\/.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? [],
      );
      const texts = [...new Set(folders)].sort().map((folder) => `## ${basename(folder)}\n\n${licenceIn(folder)}`);
      this.emitFile({ type: 'asset', fileName, source: texts.join('\n') });
    },
  };
}
