const LANGUAGE = /^\/[a-z]{2}(?:[-_][a-z]{2})?\//i;
/** A year is no section: a blog has a new one each January, with the same kind of pages. */
const FOLDER = /^\/(?!\d+(?:\/|$))[^/]{1,100}\/|^\/(?!\d+$)[^/.]{1,100}$/;

/** The sections that a page may belong to: its first folder, and then any language in front of that. */
export function foldersOf(pathname: string): string[] {
  const language = LANGUAGE.exec(pathname)?.[0] ?? '/';
  const name = FOLDER.exec(pathname.slice(language.length - 1))?.[0].replaceAll('/', '');
  return [...(name === undefined ? [] : [`${language}${name}/`]), ...(language === '/' ? [] : [language])];
}
