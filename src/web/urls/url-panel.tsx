import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { UrlList } from '../../index.ts';
import { MOST_URLS } from '../../index.ts';
import { quote, shorten } from '../../messages.ts';
import { useAnalysis } from '../analysis/client.ts';
import { useLanguage, useTools } from '../app/language.ts';
import { EXAMPLE_URLS } from '../edit/example.ts';
import type { Editor } from '../editor/editor.ts';
import { Button, OpenButton } from '../ui/buttons.tsx';
import { Card } from '../ui/card.tsx';
import { DropZone } from '../ui/drop-zone.tsx';
import { TextField } from '../ui/fields.tsx';
import { useLeaveWarning } from '../ui/hooks.ts';
import { ResultOf } from '../ui/result-of.tsx';
import { Notice } from '../ui/text.tsx';
import { UrlResults } from './url-results.tsx';

/** A text box takes seconds to lay out a list much longer than this, so such a list is kept beside it. */
const LONGEST_IN_BOX = 50_000;

interface UrlPanelProps {
  editor: Editor;
  text: string;
  typed: string;
  onType(typed: string): void;
}

export function UrlPanel({ editor, text, typed, onType }: UrlPanelProps): JSX.Element {
  const texts = useTools().urls;
  const [attached, setAttached] = useState<string | File | null>(null);
  const source = attached ?? typed;
  const list = useAnalysis('readUrls', source === '' ? null : [source]);
  useLeaveWarning(typeof source === 'string' && source !== '' && source !== EXAMPLE_URLS);

  const type = (value: string): void => (value.length > LONGEST_IN_BOX ? setAttached(value) : onType(value));
  const paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    if (pasted.length <= LONGEST_IN_BOX) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    setAttached([value.slice(0, selectionStart), pasted, value.slice(selectionEnd)].filter(Boolean).join('\n'));
  };
  return (
    <Card
      title={texts.title}
      hint={texts.hint(MOST_URLS)}
      actions={<OpenButton kind="small" label={texts.open} onFile={setAttached} />}
    >
      <DropZone onFile={setAttached}>
        {attached === null ? (
          <TextField
            label={texts.label}
            rows={Math.min(Math.max(typed.split('\n').length, 3), 8)}
            placeholder={'https://example.com/products/\n/account/orders'}
            value={typed}
            onChange={type}
            onPaste={paste}
          />
        ) : (
          <div class="card-head attachment">
            <strong>{typeof attached === 'string' ? texts.pastedList : shorten(attached.name)}</strong>
            <Button kind="small" icon="cross" onClick={() => setAttached(null)}>
              {texts.removeList}
            </Button>
          </div>
        )}
      </DropZone>
      {source !== '' && (
        <ResultOf analysis={list}>
          {(read) => (
            <>
              <ListRemarks list={read} />
              {read.kind === 'urls' && read.urls.length > 0 && (
                <UrlResults editor={editor} text={text} urls={read.urls} />
              )}
            </>
          )}
        </ResultOf>
      )}
    </Card>
  );
}

function ListRemarks({ list }: { list: UrlList }): JSX.Element {
  const { page } = useLanguage();
  const texts = useTools().urls;
  if (list.kind === 'index') return <Notice tone="warning">{texts.index(quote(list.first))}</Notice>;
  if (list.kind !== 'urls')
    return <Notice tone="error">{list.kind === 'too-many' ? texts.tooMany(MOST_URLS) : page.fileNotText}</Notice>;
  const { unreadable } = list;
  return (
    <>
      {unreadable !== null && (
        <Notice tone="warning">{texts.unreadable(unreadable.count, quote(unreadable.first))}</Notice>
      )}
      {unreadable === null && list.urls.length === 0 && <Notice tone="info">{texts.empty}</Notice>}
      {list.hasSeveralHosts && <Notice tone="info">{texts.severalHosts}</Notice>}
    </>
  );
}
