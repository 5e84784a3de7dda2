export function textOf(content: Uint8Array): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(content);
}

/** Rules that crawlers cannot pick out of the markup still show what their owner meant. */
export function mentionsRules(text: string): boolean {
  return /user-agent\s*:/i.test(text) && /allow\s*:/i.test(text);
}
