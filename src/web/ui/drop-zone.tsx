import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

/** Takes a dropped file. A button beside it does the same for a keyboard. */
export function DropZone({ onFile, children }: { onFile(file: File): void; children: ComponentChildren }): JSX.Element {
  const [isOver, setOver] = useState(false);
  const handlers = {
    onDragOver: (event: DragEvent) => setOver(event.dataTransfer?.types.includes('Files') ?? false),
    onDragLeave: () => setOver(false),
    onDrop: (event: DragEvent) => {
      setOver(false);
      const file = event.dataTransfer?.files[0];
      if (file !== undefined) onFile(file);
    },
  };
  return (
    <div class={isOver ? 'drop-zone over' : 'drop-zone'} {...handlers}>
      {children}
    </div>
  );
}
