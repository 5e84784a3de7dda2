import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { ownPagesOnly } from './own-pages-only.ts';
import { page } from './page.ts';
import { SERVED_POLICY } from './page-policy.ts';
import { refusal } from './refusal.ts';
import type { Exposure } from './settings.ts';

export function createApp(settings: Exposure): Hono {
  return new Hono()
    .use(secureHeaders({ strictTransportSecurity: false, xFrameOptions: 'DENY' }), async (context, next) => {
      await next();
      context.res.headers.set('content-security-policy', SERVED_POLICY);
    })
    .use(ownPagesOnly(settings))
    .get('/api/health', (context) => context.json({ status: 'ok', public: settings.isPublic }))
    .route('/', page())
    .notFound(() => refusal('not-found', 'There is nothing at this address.').getResponse())
    .onError((error) => {
      if (error instanceof HTTPException) return error.getResponse();
      console.error(error);
      return refusal('internal', 'The server failed. Its log has the cause.').getResponse();
    });
}
