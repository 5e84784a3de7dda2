/** The whole lines in text that is still arriving, and the start of the next one. */
export function splitChunk(text: string): { lines: string[]; rest: string } {
  // A CR at the very end waits, in case its LF is in the next chunk.
  const lines = text.includes('\r') ? text.split(/\r\n|\n|\r(?!$)/) : text.split('\n');
  const rest = lines.pop() ?? '';
  return { lines, rest };
}
