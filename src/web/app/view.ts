/** A file on its way to the editor. */
export interface HandedFile {
  text: string;
}

export interface ViewProps {
  openInEditor(file: HandedFile): void;
  handedFile: HandedFile | null;
}
