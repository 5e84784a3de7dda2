import { autocompletion, type Completion, type CompletionSource } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { crawlers, FIELD_NAMES } from '../../index.ts';
import type { Catalog } from '../../messages.ts';

const FIELDS: Completion[] = Object.values(FIELD_NAMES).map((name) => ({ label: name, apply: `${name}: ` }));

/** Offers fields at the start of a line, and crawler names after User-agent. */
export function completion(catalog: Catalog): Extension {
  const names = crawlers.map(({ token, operator, purpose, main }) => ({
    label: token,
    detail: `${operator} · ${catalog.crawlers.purposes[purpose].name}`,
    boost: main ? 1 : 0,
  }));
  const complete: CompletionSource = (context) => {
    const word = context.matchBefore(/[\w.-]*/);
    if (word === null || (word.text === '' && !context.explicit)) return null;
    const { state } = context;
    const line = state.doc.lineAt(word.from);
    const before = state.sliceDoc(line.from, word.from);
    if (/^\s*user-agent\s*:\s*$/i.test(before)) return { from: word.from, options: names };
    return before.trim() === '' && context.pos === line.to ? { from: word.from, options: FIELDS } : null;
  };
  // Enter after a typed name must end the line, and never swap the name for one that only looks like it.
  return autocompletion({ override: [complete], icons: false, selectOnOpen: false, maxRenderedOptions: 8 });
}
