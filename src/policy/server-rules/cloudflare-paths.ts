import { allows, type Glob, type Shape } from '../../core/glob.ts';

/** The path and the query, as patterns are held against both. */
const URI = 'http.request.uri';

/** Escapes what would end a string of Cloudflare's Rules language. Control characters never stand in a URL. */
function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&').replace(/[^ -~]/g, encodeURIComponent)}"`;
}

/** Regular expressions need a paid plan, and these operators do not. */
function matchOf({ prefix, pieces, anchored }: Shape): string {
  if (pieces.length === 0)
    return anchored ? `${URI} eq ${quoted(prefix)}` : `starts_with(${URI}, ${quoted(prefix || '/')})`;
  const literals = [prefix, ...pieces].map((literal) => literal.replace(/[*\\]/g, '\\$&'));
  return `${URI} strict wildcard ${quoted(literals.join('*') + (anchored ? '' : '*'))}`;
}

/**
 * An expression that is true for the URLs that these globs close, or null if they have no Disallow. It is built from
 * the weakest glob up, so that each overrules those before it.
 */
export function closedPaths(globs: readonly Glob[]): string | null {
  let closed: string | null = null;
  let endsInOr = false;
  for (const glob of globs.toSorted((a, b) => a.rank - b.rank)) {
    if (!allows(glob)) {
      endsInOr = closed !== null;
      closed = closed === null ? matchOf(glob) : `${closed} or ${matchOf(glob)}`;
    } else if (closed !== null) {
      closed = `${endsInOr ? `(${closed})` : closed} and not ${matchOf(glob)}`;
      endsInOr = false;
    }
  }
  return closed;
}
