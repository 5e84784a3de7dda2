import type { HonoRequest } from 'hono';
import * as v from 'valibot';
import { RobotsproofError, siteAddress } from '../index.ts';
import { en, quote } from '../messages.ts';
import { Refusal } from './refusal.ts';

const texts = v.optional(v.array(v.string()), []);
const requestSchema = v.strictObject({ site: v.string(), presets: texts, paths: texts });

export type AuditRequest = v.InferOutput<typeof requestSchema>;

const SHAPE = 'Send {"site": "example.com"}, with "presets" and "paths" as optional lists of strings.';

/** The request's body, checked as far as that can be done without contacting anyone. */
export async function readAuditRequest(request: HonoRequest, mostPages: number): Promise<AuditRequest> {
  // A form on another site can send other types without the browser asking first.
  if (!/^application\/json\s*(?:;|$)/i.test(request.header('content-type') ?? ''))
    throw new Refusal('not-json', 'Send the body with "Content-Type: application/json".');
  const body = await request.json().catch(() => {
    throw new Refusal('bad-request', `The body is not valid JSON. ${SHAPE}`);
  });
  const result = v.safeParse(requestSchema, body);
  if (!result.success) {
    const [issue] = result.issues;
    const key = v.getDotPath(issue);
    const fault =
      issue.expected === 'never' ? 'is unknown' : issue.input === undefined ? 'is missing' : 'has the wrong type';
    throw new Refusal('bad-request', `${key === null ? 'The body' : `The key ${quote(key)}`} ${fault}. ${SHAPE}`);
  }
  const args = { what: 'pages', limit: mostPages } as const;
  const { site, paths } = result.output;
  const { url, origin } = siteAddress(site);
  if (new Set([...paths, ...(url === `${origin}/` ? [] : [url.slice(origin.length)])]).size > mostPages)
    throw new RobotsproofError({ code: 'audit-too-wide', args, message: en.errors['audit-too-wide'](args) });
  return result.output;
}
