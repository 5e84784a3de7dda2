import { walkHtml } from '../page/html.ts';

/** What tells a wall's page from a page that writes about one. */
export interface WallPage {
  title: string;
  /** What a reader sees, without what is marked as quoted. */
  text: string;
  /** What the page loads and runs: `tag attribute=value` for each element but links, and its inline scripts. */
  markup: string;
  /** It has little text and few links, as walls do and articles do not. */
  isBare: boolean;
}

const QUOTING = new Set(['code', 'pre', 'blockquote', 'q', 'samp', 'textarea', 'style']);
const MOST_TEXT = 2500;
const MOST_LINKS = 12;

export function readWallPage(html: string): WallPage {
  let [title, text, markup, links] = ['', '', '', 0];
  walkHtml(html, {
    element(name, attributes) {
      if (name === 'a') links++;
      else for (const [key, value] of Object.entries(attributes)) markup += `\n${name} ${key}=${value}\n`;
    },
    text(part, open) {
      if (open.at(-1) === 'title') title += part;
      else if (open.at(-1) === 'script') markup += part;
      else if (!open.some((name) => QUOTING.has(name))) text += part;
    },
  });
  text = text.replace(/\s+/g, ' ').trim();
  return { title: title.trim(), text, markup, isBare: text.length <= MOST_TEXT && links <= MOST_LINKS };
}
