import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lineBreakOf } from '../../index.ts';
import { Notice } from '../../internal.ts';
import { shorten } from '../../messages.ts';
import { useLanguage, useTools } from '../app/language.ts';
import { Button, OpenButton } from '../ui/buttons.tsx';
import { TextField } from '../ui/fields.tsx';
import { failureText, readTextFile } from '../ui/files.ts';
import { filled } from './log-options.tsx';

interface RulesState {
  /** Exactly as in the owner's file, with its line ends and any byte order mark. */
  text: string;
  /** The file that the text is from, until it is edited. */
  from: string | null;
  /** A robots.txt that came with the logs after the owner had given another. */
  offered: { text: string; from: string } | null;
  failure: { file: string; error: unknown } | null;
}

/** The owner's robots.txt, typed or from a file. */
export interface Rules extends RulesState {
  /** Undefined until rules or a file are given. An empty file is a robots.txt too. */
  given: string | undefined;
  type(typed: string): void;
  open(file: File): Promise<void>;
  /** Opens the file unless that would overwrite other rules. */
  offer(file: File): Promise<void>;
  takeOffered(): void;
}

const NO_RULES: RulesState = { text: '', from: null, offered: null, failure: null };

/** A text box has only \n. */
const asInBox = (text: string): string => text.replace(/\r\n?/g, '\n');

export function useRules(): Rules {
  const language = useLanguage();
  const [state, setState] = useState(NO_RULES);
  const read = (file: File, mayReplace: boolean): Promise<void> =>
    readTextFile(file, language).then(
      (text) =>
        setState((old) => {
          const opened = { text, from: file.name };
          const isLost = filled(old.text) !== undefined && asInBox(old.text) !== asInBox(text);
          return isLost && !mayReplace ? { ...old, offered: opened, failure: null } : { ...NO_RULES, ...opened };
        }),
      (error) => setState((old) => ({ ...old, failure: { file: file.name, error } })),
    );
  return {
    ...state,
    given: state.from === null ? filled(state.text) : state.text,
    type: (typed) =>
      setState((old) => ({ ...old, text: typed.replaceAll('\n', lineBreakOf(old.text)), from: null, failure: null })),
    open: (file) => read(file, true),
    offer: (file) => read(file, false),
    takeOffered: () => setState((old) => ({ ...NO_RULES, ...(old.offered ?? old) })),
  };
}

export function RulesFailure({ rules: { failure } }: { rules: Rules }): JSX.Element | null {
  const language = useLanguage();
  if (failure === null) return null;
  return (
    <Notice tone="error">
      <strong>{shorten(failure.file)}</strong>
      {failureText(failure.error, language)}
    </Notice>
  );
}

export function RulesCard({ rules }: { rules: Rules }): JSX.Element {
  const texts = useTools().logs;
  const { text, from, offered } = rules;
  return (
    <div class="card stack" data-takes="rules">
      <TextField
        label={texts.rules.title}
        hint={texts.rules.hint}
        rows={3}
        value={asInBox(text)}
        onChange={rules.type}
      />
      <div class="row">
        <OpenButton kind="small" label={texts.openRules} onFile={rules.open} />
        {from !== null && <span class="hint">{texts.rulesFrom(shorten(from))}</span>}
      </div>
      {offered !== null && (
        <Notice tone="info">
          {texts.otherRules(shorten(offered.from))}
          <div class="row">
            <Button kind="small" onClick={rules.takeOffered}>
              {texts.useOtherRules}
            </Button>
          </div>
        </Notice>
      )}
      <RulesFailure rules={rules} />
    </div>
  );
}
