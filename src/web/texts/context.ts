import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { ToolTexts } from './en/tools.ts';
import { ENGLISH, type Language } from './languages.ts';

export const LanguageContext = createContext(ENGLISH);

export function useLanguage(): Language {
  return useContext(LanguageContext);
}

/** For the views that load on demand: none of them is shown before its texts have come. */
export function useTools(): ToolTexts {
  return useLanguage().tools as ToolTexts;
}
