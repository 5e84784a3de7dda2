import { RobotsproofError } from '../../index.ts';
import type { AuditProgress, SiteReport } from '../../report.ts';

/** All that ever leaves the page. */
export interface AuditRequest {
  site: string;
  presets: string[];
  paths: string[];
}

type ApiError = { code: string; message: string; args?: unknown };
type AuditEvent = { progress: AuditProgress } | { report: SiteReport } | { error: ApiError };

/** The server's own refusal, or `no-answer`. */
export class ServerError extends Error {
  readonly code: string;

  constructor({ code, message }: ApiError) {
    super(message);
    this.code = code;
  }
}

function toError(error: ApiError): Error {
  return error.args === undefined ? new ServerError(error) : new RobotsproofError(error as RobotsproofError);
}

/** Either a stream of lines, or one refusal with no line break after it. */
async function* eventsOf({ body }: Response): AsyncGenerator<AuditEvent> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    const lines = chunk.value.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line);
  }
  if (rest !== '') yield JSON.parse(rest);
}

export async function requestAudit(
  request: AuditRequest,
  signal: AbortSignal,
  onProgress: (progress: AuditProgress) => void,
): Promise<SiteReport> {
  let refusal: ApiError = { code: 'no-answer', message: '' };
  try {
    const headers = { 'content-type': 'application/json', accept: 'application/x-ndjson' };
    const response = await fetch('api/audit', { method: 'POST', headers, body: JSON.stringify(request), signal });
    for await (const event of eventsOf(response)) {
      if ('report' in event) return event.report;
      if ('progress' in event) onProgress(event.progress);
      if ('error' in event && typeof event.error.code === 'string') refusal = event.error;
    }
  } catch {
    // The server is gone, or something in front of it answered instead.
  }
  throw toError(refusal);
}
