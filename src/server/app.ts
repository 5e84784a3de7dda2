import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { auditApi } from './audit-api.ts';
import { ownPagesOnly } from './own-pages-only.ts';
import { page } from './page.ts';
import { SERVED_POLICY } from './page-policy.ts';
import { clientLeft, errorResponse, Refusal } from './refusal.ts';
import type { Settings } from './settings.ts';

export function createApp(settings: Settings): Hono {
  return new Hono()
    .use(secureHeaders({ strictTransportSecurity: false, xFrameOptions: 'DENY' }), async (context, next) => {
      await next();
      context.res.headers.set('content-security-policy', SERVED_POLICY);
    })
    .use(ownPagesOnly(settings))
    .get('/api/health', (context) => context.json({ status: 'ok', public: settings.isPublic }))
    .route('/api/audit', auditApi(settings))
    .route('/', page())
    .notFound(() => errorResponse(new Refusal('not-found', 'There is nothing at this address.')))
    .onError((error, { req }) => errorResponse(req.raw.signal.aborted ? clientLeft() : error));
}
