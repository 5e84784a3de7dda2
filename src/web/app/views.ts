import { useLayoutEffect, useState } from 'preact/hooks';
import { LANGUAGES, type LanguageCode } from '../../messages.ts';

export const VIEWS = ['generate', 'edit', 'compare', 'audit', 'logs', 'crawlers', 'guide'] as const;
export type ViewName = (typeof VIEWS)[number];

/** All that the address holds: `?lang=nb#edit`. Nothing that the user types goes there. */
export interface Address {
  view: ViewName;
  language: LanguageCode;
}

/** The first of these language tags that the page speaks. Readers of any written Norwegian get Bokmål. */
export function chooseLanguage(tags: readonly string[]): LanguageCode {
  const codes = tags.map((tag) =>
    tag
      .toLowerCase()
      .replace(/[-_].*/, '')
      .replace(/^n[no]$/, 'nb'),
  );
  return codes.find((code): code is LanguageCode => Object.hasOwn(LANGUAGES, code)) ?? 'en';
}

function readAddress(): Address {
  const chosen = new URLSearchParams(location.search).get('lang') ?? '';
  return {
    view: VIEWS.find((view) => location.hash === `#${view}`) ?? 'generate',
    language: chooseLanguage([chosen, ...navigator.languages]),
  };
}

export function useAddress(): [Address, (language: string) => void] {
  const [address, setAddress] = useState(readAddress);
  const [switchedTo, setSwitchedTo] = useState<string | null>(null);
  useLayoutEffect(() => {
    const follow = (): void => {
      // Back leads to addresses from before the switch.
      if (switchedTo !== null) history.replaceState(null, '', `?lang=${switchedTo}${location.hash}`);
      setAddress(readAddress());
    };
    follow();
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, [switchedTo]);
  return [address, setSwitchedTo];
}

/** `robotsproof serve` marks the page as it serves it. Elsewhere the page may make no request at all. */
export const hasServer: boolean = globalThis.document?.documentElement.hasAttribute('data-server');

/** A file on its way to the editor. */
export interface HandedFile {
  text: string;
}

export interface ViewProps {
  openInEditor(file: HandedFile): void;
  handedFile: HandedFile | null;
}
