import { parseSignal, SIGNAL_VALUES, type SignalField } from '../../core/extras.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';
import { type Line, valueSpan, withValue } from '../line.ts';

/** The two fields say the same things in other words, and authors mix them up. */
const KEYS: Record<SignalField, ReadonlyMap<string, string>> = {
  'content-signal': new Map([['train-ai', 'ai-train']]),
  'content-usage': new Map([['ai-train', 'train-ai']]),
};

export function badSignal(line: Line, file: LintContext): Draft | null {
  const { field, value, number } = line;
  if (field !== 'content-signal' && field !== 'content-usage') return null;
  const name = field === 'content-signal' ? 'Content-Signal' : 'Content-Usage';
  if (number < (file.outline('rfc9309').groups[0]?.agents[0]?.line ?? Number.POSITIVE_INFINITY)) {
    return {
      code: 'bad-signal',
      severity: 'error',
      line: number,
      args: { field: name, cause: 'outside-group', item: value, correction: null },
    };
  }
  const { path, preferences, rejected } = parseSignal(field, value);
  if (rejected.length === 0 && Object.keys(preferences).length > 0) return null;
  const respelt = respell(field, value.slice(path?.length ?? 0));
  const correction = respelt === null ? null : [path, respelt].filter((part) => part !== null).join(' ');
  const wrong = rejected.find(
    (item) => !/^[a-z][\w-]*=[\w-]+$/.test(item) || SIGNAL_VALUES[field].has(item.replace(/=.*/, '')),
  );
  const cause = wrong === undefined && rejected.length > 0 ? 'unknown-key' : 'bad-value';
  return {
    code: 'bad-signal',
    severity: cause === 'unknown-key' && correction === null ? 'warning' : 'error',
    line: number,
    span: valueSpan(line),
    args: { field: name, cause, item: wrong ?? rejected[0] ?? value, correction },
    repair: correction === null ? undefined : { edits: [file.rewrite(number, [withValue(line, correction)])] },
  };
}

/** The list in this field's own words, if every item has one clear meaning. */
function respell(field: SignalField, list: string): string | null {
  const items = list
    .trim()
    .toLowerCase()
    .split(/[,;]|(?<=\w) (?=\w[\w-]*=)/)
    .filter((item) => item.trim() !== '');
  const respelt = items.map((item) => {
    const [written = '', choice = '', ...rest] = item.split(/[=:]/).map((part) => part.trim());
    const key = KEYS[field].get(written) ?? written;
    const choices = SIGNAL_VALUES[field].get(key) ?? [];
    const meant = /^(?:n|no|false)$/.test(choice) ? 'n' : /^(?:y|yes|true)$/.test(choice) ? 'y' : null;
    const right = choices.find((candidate) => candidate === choice || candidate.charAt(0) === meant);
    return right === undefined || rest.length > 0 ? null : `${key}=${right}`;
  });
  return respelt.length === 0 || respelt.includes(null) ? null : respelt.join(', ');
}
