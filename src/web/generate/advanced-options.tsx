import type { JSX } from 'preact';
import type { Finding, PolicyGroup } from '../../index.ts';
import { useLanguage } from '../app/language.ts';
import { Button } from '../ui/buttons.tsx';
import { CheckField, SelectField } from '../ui/fields.tsx';
import type { Form } from './form.ts';
import { ListField } from './list-field.tsx';
import { DelayField, SignalFields } from './term-fields.tsx';

interface AdvancedOptionsProps {
  form: Form;
  findings: readonly Finding[];
  onChange(form: Form): void;
}

export function AdvancedOptions({ form, findings, onChange }: AdvancedOptionsProps): JSX.Element {
  const texts = useLanguage().page.generate;
  const { rules } = form;
  const groups = rules.groups ?? [];
  const set = (changed: Form['rules']): void => onChange({ ...form, rules: { ...rules, ...changed } });
  return (
    <>
      <div class="pair">
        <SelectField
          label={texts.defaultLabel}
          options={texts.defaults}
          value={rules.default ?? 'allow'}
          onChange={(byDefault) => set({ default: byDefault === 'block' ? byDefault : undefined })}
        />
        <DelayField seconds={rules.crawlDelay} onChange={(crawlDelay) => set({ crawlDelay })} />
      </div>
      <ListField
        {...texts.allow}
        placeholder="/account/help/"
        listKey="allow"
        lines={rules.allow}
        findings={findings}
        onChange={(allow) => set({ allow })}
      />
      <CheckField
        label={texts.nameAiSearch}
        checked={form.namesAiSearch}
        disabled={form.site === 'staging' || form.ai === 'refuse'}
        onChange={(namesAiSearch) => onChange({ ...form, namesAiSearch })}
      />
      <SignalFields signal={rules.contentSignal} onChange={(contentSignal) => set({ contentSignal })} />
      {groups.map((group, index) => (
        <GroupFields
          key={index}
          group={group}
          index={index}
          findings={findings}
          onChange={(changed) => set({ groups: groups.with(index, { ...group, ...changed }) })}
          onRemove={() => set({ groups: groups.toSpliced(index, 1) })}
        />
      ))}
      <div class="row">
        <Button icon="plus" onClick={() => set({ groups: [...groups, {}] })}>
          {texts.addGroup}
        </Button>
      </div>
    </>
  );
}

interface GroupFieldsProps {
  group: PolicyGroup;
  index: number;
  findings: readonly Finding[];
  onChange(changed: PolicyGroup): void;
  onRemove(): void;
}

const GROUP_LISTS = { agents: 'bingbot', disallow: '/search', allow: '/search/about' } as const;

function GroupFields({ group, index, findings, onChange, onRemove }: GroupFieldsProps): JSX.Element {
  const texts = useLanguage().page.generate;
  return (
    <fieldset class="group">
      <legend>{texts.group(index + 1)}</legend>
      <div class="stack">
        {(['agents', 'disallow', 'allow'] as const).map((list) => (
          <ListField
            key={list}
            label={texts.groupLists[list]}
            placeholder={GROUP_LISTS[list]}
            listKey={`groups.${index}.${list}`}
            lines={group[list]}
            findings={findings}
            onChange={(lines) => onChange({ [list]: lines })}
          />
        ))}
        <div class="pair">
          <SelectField
            label={texts.defaultLabel}
            options={{ shared: texts.sameAsOthers, ...texts.defaults }}
            value={group.default ?? 'shared'}
            onChange={(byDefault) => onChange({ default: byDefault === 'shared' ? undefined : byDefault })}
          />
          <DelayField seconds={group.crawlDelay} onChange={(crawlDelay) => onChange({ crawlDelay })} />
        </div>
        <SignalFields signal={group.contentSignal} onChange={(contentSignal) => onChange({ contentSignal })} />
        <CheckField
          label={texts.inherit}
          checked={group.inherit ?? true}
          onChange={(inherit) => onChange({ inherit: inherit ? undefined : false })}
        />
        <div class="row">
          <Button kind="small" icon="cross" onClick={onRemove}>
            {texts.removeGroup}
          </Button>
        </div>
      </div>
    </fieldset>
  );
}
