import type { JSX } from 'preact';
import { useTools } from '../app/language.ts';
import { Card } from '../ui/card.tsx';
import { Prose } from '../ui/prose.tsx';

export function NoServer(): JSX.Element {
  const texts = useTools().audit.noServer;
  return (
    <Card title={texts.title} hint={texts.why}>
      <p>{texts.how}</p>
      <div class="code">
        <pre>npm ci && npm start</pre>
      </div>
      <p>
        <Prose text={texts.installed} /> <a href="#edit">{texts.meanwhile}</a>.
      </p>
    </Card>
  );
}
