import type { JSX } from 'preact';
import { LongList } from '../../internal.ts';
import { shorten } from '../../messages.ts';
import { useTools } from '../app/language.ts';
import { Button } from '../ui/buttons.tsx';
import type { Choice } from './log-picker.tsx';

const fingerprint = ({ files }: Choice): string => files.map(({ name, size }) => `${size} ${name}`).join('\n');

/** A browser refuses to read a file that has changed since it was chosen. */
async function hasChanged({ files }: Choice): Promise<boolean> {
  const reads = await Promise.allSettled(files.map((file) => file.slice(0, 1).arrayBuffer()));
  return reads.some(({ status }) => status === 'rejected');
}

async function isSame(one: Choice, other: Choice): Promise<boolean> {
  const times = ({ files }: Choice): string => files.map(({ lastModified }) => lastModified).join();
  if (fingerprint(one) !== fingerprint(other) || times(one) !== times(other)) return false;
  // Two servers may write logs of one name and size in the same second.
  const starts = ({ files }: Choice): Promise<string> => new Blob(files.map((file) => file.slice(0, 256))).text();
  const [first, second] = await Promise.all([starts(one), starts(other)]);
  return first === second;
}

/** The earlier choices that are chosen again. Another file of the same name, as from a second server, stays. */
export async function replacedBy(added: readonly Choice[], earlier: readonly Choice[]): Promise<Choice[]> {
  const replaced: Choice[] = [];
  for (const old of earlier) {
    const again = added.find(({ name }) => name === old.name);
    if (again !== undefined && ((await hasChanged(old)) || (await isSame(old, again)))) replaced.push(old);
  }
  return replaced;
}

/** A chosen file's name, and the button that takes it away. */
export function ChosenFile({ name, onRemove }: { name: string; onRemove(): void }): JSX.Element {
  const texts = useTools().logs;
  return (
    <div class="chosen-file">
      <span>{name}</span>
      <Button kind="quiet" icon="cross" onClick={onRemove}>
        {texts.remove}
        <span class="unseen"> {name}</span>
      </Button>
    </div>
  );
}

export function ChosenLogs({ logs, onChange }: { logs: Choice[]; onChange(logs: Choice[]): void }): JSX.Element | null {
  const texts = useTools().logs;
  if (logs.length === 0) return null;
  const nameOf = ({ name, files, isFolder }: Choice): string =>
    isFolder ? texts.folder(shorten(name), files.length) : shorten(name);
  return (
    <div class="stack tight">
      <div class="card-head">
        <strong>{texts.chosen(logs.reduce((total, { files }) => total + files.length, 0))}</strong>
        {logs.length > 1 && (
          <Button kind="quiet" onClick={() => onChange([])}>
            {texts.removeAll}
          </Button>
        )}
      </div>
      <LongList items={logs} class="chosen-files">
        {(log) => (
          <li key={log}>
            <ChosenFile name={nameOf(log)} onRemove={() => onChange(logs.filter((other) => other !== log))} />
          </li>
        )}
      </LongList>
    </div>
  );
}
