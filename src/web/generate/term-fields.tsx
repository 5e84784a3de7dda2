import type { JSX } from 'preact';
import { type ContentSignal, LONGEST_DELAY } from '../../index.ts';
import { useLanguage } from '../app/language.ts';
import { SelectField, TextField } from '../ui/fields.tsx';
import type { FormGroup } from './form.ts';

/** Takes a decimal comma too, as Norwegians and Danes write it. */
function readSeconds(typed: string): number | undefined {
  const seconds = /^\s*\d+(?:[.,]\d*)?\s*$/.test(typed) ? Number(typed.replace(',', '.')) : Number.NaN;
  return seconds <= LONGEST_DELAY ? seconds : undefined;
}

type Delay = Pick<FormGroup, 'crawlDelay' | 'typedDelay'>;

export function DelayField({ delay, onChange }: { delay: Delay; onChange(delay: Delay): void }): JSX.Element {
  const texts = useLanguage().page.generate;
  const value = delay.typedDelay ?? String(delay.crawlDelay ?? '');
  const isInvalid = delay.crawlDelay === undefined && value.trim() !== '';
  const change = (typedDelay: string): void => onChange({ typedDelay, crawlDelay: readSeconds(typedDelay) });
  return (
    <TextField label={texts.crawlDelay} inputMode="decimal" value={value} isInvalid={isInvalid} onChange={change}>
      {isInvalid && <p class="complaint">{texts.badDelay(LONGEST_DELAY)}</p>}
    </TextField>
  );
}

interface SignalFieldsProps {
  signal: ContentSignal | undefined;
  onChange(signal: ContentSignal): void;
}

export function SignalFields({ signal = {}, onChange }: SignalFieldsProps): JSX.Element {
  const texts = useLanguage().page.generate.signal;
  return (
    <fieldset>
      <legend>Content-Signal</legend>
      <p class="hint">{texts.hint}</p>
      <div class="pair">
        {(['search', 'ai-input', 'ai-train', 'use'] as const).map((key) => (
          <SelectField<string>
            key={key}
            label={texts.keys[key]}
            options={{ '': texts.unset, ...(key === 'use' ? texts.uses : texts.answers) }}
            value={signal[key] ?? ''}
            onChange={(value) => onChange({ ...signal, [key]: value || undefined })}
          />
        ))}
      </div>
    </fieldset>
  );
}
