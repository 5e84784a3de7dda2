import type { ComponentChildren, JSX } from 'preact';
import { Card, Scroller } from '../ui/card.tsx';
import { useWords } from '../ui/context.ts';
import { listItem, Notice } from '../ui/parts.tsx';
import type { TrapsView, TrapView } from './traps-view.ts';

/** What the page adds, so that an owner can close traps there. */
export interface TrapControls {
  /** Stands below the rules of a trap that is open. */
  tick(trap: TrapView): ComponentChildren;
  /** Stands in the place of the advice on how to put the rules in. */
  newFile: ComponentChildren;
}

export function TrapsCard({ view, controls }: { view: TrapsView; controls?: TrapControls | undefined }): JSX.Element {
  const words = useWords().catalog.logs.traps;
  const { traps, howToClose, advice } = view;
  return (
    <Card title={words.title} hint={words.meaning}>
      {traps.map((trap) => (
        <div key={trap.id} class="stack tight log-section log-trap">
          <p>
            <strong>{trap.cost}</strong> {trap.remedy}
          </p>
          {trap.rules.length > 0 && (
            <Scroller label={words.rulesFor(trap.path)} class="code">
              <pre>{trap.rules.join('\n')}</pre>
            </Scroller>
          )}
          <p class="hint">
            {words.example}: <code>{trap.example}</code>
          </p>
          {trap.warnings.length > 0 && <Notice tone="warning">{trap.warnings.join(' ')}</Notice>}
          {trap.rules.length > 0 && controls?.tick(trap)}
        </div>
      ))}
      {howToClose !== null && <div class="stack log-section">{controls?.newFile ?? <p>{howToClose}</p>}</div>}
      {advice.length > 0 && <ul class="hint log-notes">{advice.map(listItem)}</ul>}
    </Card>
  );
}
