import { render } from 'preact';
import { App } from './app/app.tsx';
import { keepFocus } from './ui/focus.ts';

// A file dropped beside its target would replace the page, and the work on it.
for (const type of ['dragover', 'drop'] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}

const root = document.getElementById('app') as HTMLElement;
keepFocus(root);
render(<App />, root);
