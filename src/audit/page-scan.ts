import { webUrl } from '../model/http.ts';
import { walkHtml } from '../net/html.ts';
import { type Directive, metaDirectives } from './directives.ts';

const MOST_KEPT = 200;
const UNSEEN = new Set(['script', 'style', 'title']);
const NAMES_A_HOST = /^\s*(?:https?:)?\/\/[^/?#\s]+/i;

export interface PageScan {
  directives: Directive[];
  /** How many characters a reader sees. */
  textLength: number;
  /** The URLs of its stylesheets and scripts. */
  assets: string[];
  linkedOrigins: string[];
}

export function scanPage(html: string, url: string): PageScan {
  const directives: Directive[] = [];
  const [assets, hosts] = [new Set<string>(), new Set<string>()];
  let base: string | undefined;
  let textLength = 0;
  walkHtml(html, {
    element(tag, { name, content = '', href, src, rel = '' }) {
      if (tag === 'meta' && name !== undefined && directives.length < MOST_KEPT)
        directives.push(...metaDirectives(name, content));
      if (tag === 'base' && href !== undefined) base ??= webUrl(href, url)?.href;
      const asset = tag === 'script' ? src : tag === 'link' && /\bstylesheet\b/i.test(rel) ? href : undefined;
      if (asset && assets.size < MOST_KEPT) assets.add(asset);
      const host = tag === 'a' ? NAMES_A_HOST.exec(href ?? '')?.[0] : undefined;
      if (host !== undefined && hosts.size < MOST_KEPT) hosts.add(host);
    },
    text(part, open) {
      if (!UNSEEN.has(open.at(-1) ?? '')) textLength += part.trim().length;
    },
  });
  return {
    directives,
    textLength,
    assets: [...assets].flatMap((asset) => webUrl(asset, base ?? url)?.href ?? []),
    linkedOrigins: [...hosts].flatMap((host) => webUrl(host, url)?.origin ?? []),
  };
}
