import { isUtf16, losslessText } from '../../core/file-format.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';

export function* utf16(file: LintContext): Iterable<Draft> {
  if (!isUtf16(file.input)) return;
  yield { code: 'wrong-encoding', severity: 'error', line: null, args: { encoding: 'utf-16', inCommentsOnly: false } };
}

export function* invalidUtf8(file: LintContext): Iterable<Draft> {
  const { source } = file.outline('rfc9309');
  if (!source.isBytes || losslessText(source.bytesOf(0, source.text.length)) !== null) return;
  const garbled = file.lines.filter(({ text }) => text.includes('\uFFFD'));
  const inContent = garbled.filter(({ content }) => content.includes('\uFFFD'));
  for (const { number } of inContent) file.faultyLines.add(number);
  yield {
    code: 'wrong-encoding',
    severity: inContent.length > 0 ? 'error' : 'info',
    line: (inContent[0] ?? garbled[0])?.number ?? null,
    args: { encoding: 'invalid-utf-8', inCommentsOnly: inContent.length === 0 },
  };
}
