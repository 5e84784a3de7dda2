import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Finding } from '../../index.ts';
import { describeFinding } from '../../messages.ts';
import { type Language, useLanguage } from '../app/language.ts';
import { Button } from './buttons.tsx';
import { Icon } from './icon.tsx';

const STEP = 25;

/** A list that grows on request, so that thousands of items cost nothing. */
export function LongList<Item>(props: {
  items: readonly Item[];
  class: string;
  children(item: Item): JSX.Element;
}): JSX.Element | null {
  const { page } = useLanguage();
  const [length, setLength] = useState(STEP);
  if (props.items.length === 0) return null;
  return (
    <>
      <ul class={props.class}>{props.items.slice(0, length).map((item) => props.children(item))}</ul>
      {props.items.length > length && (
        <Button kind="quiet" onClick={() => setLength(length * 3)}>
          {page.showMore(props.items.length - length)}
        </Button>
      )}
    </>
  );
}

export function LineButton({ line, onClick }: { line: number; onClick?(line: number): void }): JSX.Element {
  const { page } = useLanguage();
  if (onClick === undefined) return <span class="line-tag">{page.line(line)}</span>;
  return (
    <button type="button" class="line-tag" onClick={() => onClick(line)}>
      {page.line(line)}
    </button>
  );
}

/** A finding's sentences, with each preset called what the page calls it. */
export function findingOnPage(finding: Finding, { catalog, tools }: Language): ReturnType<typeof describeFinding> {
  const text = describeFinding(finding, catalog);
  const names = new Map(Object.entries(tools?.presets ?? {}));
  const remedy = text.remedy.replace(/(?<= )[a-z]+-[a-z-]+/g, (word) =>
    names.has(word) ? `“${names.get(word)}”` : word,
  );
  return { ...text, remedy };
}

interface FindingListProps<Found extends Finding> {
  findings: readonly Found[];
  onLine?(line: number): void;
  /** Replaces a remedy, for a view that has its own words for it. */
  remedyFor?(finding: Found): string | undefined;
  actionFor?(finding: Found): ComponentChildren;
}

export function FindingList<Found extends Finding>(props: FindingListProps<Found>): JSX.Element {
  const language = useLanguage();
  return (
    <LongList items={props.findings} class="findings">
      {(found) => {
        const { title, problem, remedy } = findingOnPage(found, language);
        return (
          <li class={found.severity}>
            <Icon name={found.severity} />
            <div>
              <p class="finding-title">
                <span class="unseen">{language.page.severities[found.severity]}: </span>
                <strong>{title}</strong>
                {found.line !== null && <LineButton line={found.line} onClick={props.onLine} />}
              </p>
              <p>{problem}</p>
              <p class="hint">{props.remedyFor?.(found) ?? remedy}</p>
              {props.actionFor?.(found)}
            </div>
          </li>
        );
      }}
    </LongList>
  );
}
