import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { defineConfig, type Plugin } from 'vite';
import { createApp } from './src/server/app.ts';
import { STATIC_POLICY, withServer } from './src/server/page-policy.ts';

/** The policy stands in the page itself, so that it holds on any static host. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${STATIC_POLICY}">`,
    ),
};

/** Gives `npm run dev` the API of `robotsproof serve`. */
const api: Plugin = {
  name: 'api',
  apply: 'serve',
  transformIndexHtml: withServer,
  configureServer: ({ middlewares }) => {
    const answer = getRequestListener(createApp({ isPublic: false }).fetch);
    middlewares.use((request, response, next) =>
      request.url?.startsWith('/api/') ? answer(request, response) : next(),
    );
  },
};

function licenceIn(folder: string): string {
  const name = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  return readFileSync(join(folder, name ?? 'LICENSE'), 'utf8');
}

/** `build.license` does not look into workers. */
const workerLicences: Plugin = {
  name: 'worker-licences',
  generateBundle() {
    const folders = [...this.getModuleIds()].flatMap((id) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? []);
    const texts = [...new Set(folders)].sort().map((folder) => `## ${basename(folder)}\n\n${licenceIn(folder)}`);
    this.emitFile({ type: 'asset', fileName: 'licenses-worker.txt', source: texts.join('\n') });
  },
};

export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [contentSecurityPolicy, api],
  server: { host: '127.0.0.1' },
  worker: { format: 'es', plugins: () => [workerLicences] },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.txt' },
    // One file for the first view packs better than several.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'first-view', tags: ['$initial'] }] } } },
  },
});
