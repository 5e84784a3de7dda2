import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Prose } from './text.tsx';

/** Keeps what is typed from the browser's form history, and from spell checkers that send it away. */
const PRIVATE = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;

interface FieldProps<Value extends string = string> {
  label: string;
  hint?: string | undefined;
  value: Value;
  onChange(value: Value): void;
}

interface TextFieldProps extends FieldProps {
  placeholder?: string;
  /** Makes it a box of several lines. */
  rows?: number;
  inputMode?: 'url' | 'decimal' | 'search';
  isInvalid?: boolean;
  onPaste?(event: ClipboardEvent): void;
  /** Remarks on the value. */
  children?: ComponentChildren;
}

export function TextField({ label, hint, onChange, rows, isInvalid, children, ...rest }: TextFieldProps): JSX.Element {
  const id = useId();
  const control = {
    ...PRIVATE,
    ...rest,
    id,
    'aria-invalid': isInvalid,
    'aria-describedby': hint === undefined ? undefined : `${id}-hint`,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {hint !== undefined && (
        <p class="hint" id={`${id}-hint`}>
          <Prose text={hint} />
        </p>
      )}
      {rows === undefined ? <input type="text" {...control} /> : <textarea rows={rows} wrap="off" {...control} />}
      {children}
    </div>
  );
}

export function SelectField<Value extends string>(
  props: FieldProps<Value> & { options: Partial<Record<Value, string>> },
): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select id={id} value={props.value} onChange={(event) => props.onChange(event.currentTarget.value as Value)}>
        {Object.entries<string | undefined>(props.options).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface CheckFieldProps {
  label: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function CheckField({ label, onChange, ...state }: CheckFieldProps): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" {...state} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
