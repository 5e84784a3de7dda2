import type { JSX } from 'preact';
import { shorten } from '../../messages.ts';
import { Button } from '../ui/buttons.tsx';

/** What the user has opened, with a way to take it away again. */
export function Attachment(props: { name: string; remove: string; onRemove(): void }): JSX.Element {
  return (
    <div class="card-head attachment">
      <strong>{shorten(props.name)}</strong>
      <Button kind="small" icon="cross" onClick={props.onRemove}>
        {props.remove}
      </Button>
    </div>
  );
}
