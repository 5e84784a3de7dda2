import { render } from 'preact';
import { App } from './app/app.tsx';

// A file dropped beside its target would replace the page, and the work on it.
for (const type of ['dragover', 'drop'] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}

render(<App />, document.getElementById('app') as HTMLElement);
