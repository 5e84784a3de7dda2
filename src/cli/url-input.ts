import { readTypedUrl, UrlListReader } from '../lists/url-list.ts';
import { quote } from '../messages/quote.ts';
import { displayName, fileError, openInput } from './files.ts';

const LONGEST_LINE = 1_000_000;
const NOT_A_URL = 'is neither a whole URL nor a path that starts with /';

export function typedUrls(typed: readonly string[]): string[] {
  return typed.map((text) => {
    const url = readTypedUrl(text);
    if (url === null) throw new Error(`${quote(text)} ${NOT_A_URL}.`);
    return url;
  });
}

/** The URLs of a list, a batch at a time, so that its length does not matter. */
export async function* listedUrls(path: string): AsyncGenerator<string[]> {
  const reader = new UrlListReader();
  let lineNumber = 0;
  let total = 0;
  for await (const lines of lineBatches(path)) {
    const urls: string[] = [];
    for (const line of lines) {
      lineNumber++;
      const listed = reader.read(line);
      if (listed === 'unreadable')
        throw new Error(`Line ${lineNumber} of ${displayName(path)}, ${quote(line)}, ${NOT_A_URL}.`);
      if (listed !== 'blank') urls.push(listed.url);
    }
    total += urls.length;
    yield urls;
  }
  if (total === 0) throw new Error(`There is no URL in ${displayName(path)}.`);
}

async function* lineBatches(path: string): AsyncGenerator<string[]> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let rest = '';
  try {
    for await (const chunk of openInput(path)) {
      const text = rest + decoder.decode(chunk, { stream: true });
      // A CR at the very end waits, in case its LF is in the next chunk.
      const lines = text.includes('\r') ? text.split(/\r\n|\n|\r(?!$)/) : text.split('\n');
      rest = lines.pop() ?? '';
      if (rest.length > LONGEST_LINE) throw new Error('a line is longer than a million characters');
      yield lines;
    }
    yield [rest + decoder.decode()];
  } catch (error) {
    throw fileError('read', path, error);
  }
}
