import type { Token } from './names.ts';

/**
 * The crawler behind each host of a Signature-Agent header (Web Bot Auth), from github.com/hyperwatch/database. Meta's
 * host is left out: it does not tell an AI crawler from a link preview.
 */
export const SIGNERS: ReadonlyMap<string, Token> = new Map([
  // ChatGPT's cloud browser has no name of its own, and fetches for a user.
  ['chatgpt.com', 'ChatGPT-User'],
  ['agent.bot.goog', 'Google-Agent'],
  ['assistbot.duckduckgo.com', 'DuckAssistBot'],
  ['you.com', 'YouBot'],
  ['crawler.exa.ai', 'ExaSearchBot'],
  ['exauser.crawler.exa.ai', 'ExaUser'],
  ['shapbot.parallel.ai', 'ShapBot'],
  ['shap-user.parallel.ai', 'Shap-User'],
  ['ahrefs.com', 'AhrefsBot'],
  ['bot.naver.com', 'Yeti'],
]);
