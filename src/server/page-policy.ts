const NO_CONNECTIONS = "connect-src 'none'";

/** The Content-Security-Policy of the built page: its own scripts and styles, and no connection at all. */
export const STATIC_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  'img-src data:',
  "worker-src 'self'",
  NO_CONNECTIONS,
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Turns the static page, or its policy, into the one that knows of the audit API and may call it. */
export function withServer(text: string): string {
  return text.replace(NO_CONNECTIONS, "connect-src 'self'").replace('<html ', '<html data-server ');
}

export const SERVED_POLICY = `${withServer(STATIC_POLICY)}; frame-ancestors 'none'`;
