import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

function licenceIn(folder) {
  const name = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  return readFileSync(join(folder, name ?? 'LICENSE'), 'utf8');
}

/** Plugins that write the licences of a bundle's packages. Vite's `build.license` covers neither workers nor the command. */
export function licences() {
  const folders = new Set();
  function generateBundle() {
    for (const id of this.getModuleIds()) {
      const [folder] = /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? [];
      if (folder !== undefined) folders.add(folder);
    }
  }
  return {
    /** For a worker, which is built before the bundle that starts it. */
    collect: { name: 'collect-licences', generateBundle },
    write: {
      name: 'write-licences',
      generateBundle() {
        generateBundle.call(this);
        const texts = [...folders].sort().map((folder) => `## ${basename(folder)}\n\n${licenceIn(folder)}`);
        this.emitFile({ type: 'asset', fileName: 'licenses.txt', source: texts.join('\n') });
      },
    },
  };
}
