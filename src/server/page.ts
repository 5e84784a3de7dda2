import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { withServer } from './page-policy.ts';
import { Refusal } from './refusal.ts';

const ROOT = fileURLToPath(new URL('../../dist/web', import.meta.url));

/** Serves the built page. */
export function page(): Hono {
  return new Hono()
    .on('GET', ['/', '/index.html'], async (context) => {
      const html = await readFile(join(ROOT, 'index.html'), 'utf8').catch(() => {
        throw new Refusal('not-found', 'The page has not been built. Run "npm run build".');
      });
      return context.html(withServer(html), 200, { 'cache-control': 'no-cache' });
    })
    .get('/assets/*', compress(), async (context, next) => {
      await next();
      // A file's name holds a hash of its content.
      if (context.res.ok) context.header('cache-control', 'public, max-age=31536000, immutable');
    })
    .on('GET', ['/assets/*', '/licenses.txt'], serveStatic({ root: ROOT }));
}
