import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Finding } from '../../index.ts';
import { describeFinding } from '../../messages.ts';
import { useLanguage } from '../app/language.ts';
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

interface FindingListProps<Found extends Finding> {
  findings: readonly Found[];
  onLine?(line: number): void;
  actionFor?(finding: Found): ComponentChildren;
}

export function FindingList<Found extends Finding>(props: FindingListProps<Found>): JSX.Element {
  const { page, catalog } = useLanguage();
  return (
    <LongList items={props.findings} class="findings">
      {(found) => {
        const { title, problem, remedy } = describeFinding(found, catalog);
        return (
          <li class={found.severity}>
            <Icon name={found.severity} />
            <div>
              <p class="finding-title">
                <span class="unseen">{page.severities[found.severity]}: </span>
                <strong>{title}</strong>
                {found.line !== null && <LineButton line={found.line} onClick={props.onLine} />}
              </p>
              <p>{problem}</p>
              <p class="hint">{remedy}</p>
              {props.actionFor?.(found)}
            </div>
          </li>
        );
      }}
    </LongList>
  );
}
