const STAMP = /\n# Written by robotsproof \([0-9a-z]+\)\n$/;

/** Ends a file with a comment that says who wrote it, and shows whether it has been edited since. */
export function stamped(text: string): string {
  // FNV-1a: the platform's digests are asynchronous, and this guards against slips only.
  let checksum = 0x811c9dc5;
  for (const character of text) checksum = Math.imul(checksum ^ character.charCodeAt(0), 0x01000193);
  return `${text}\n# Written by robotsproof (${(checksum >>> 0).toString(36)})\n`;
}

export function withoutStamp(text: string): string {
  return text.replace(STAMP, '');
}
