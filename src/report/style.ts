type Paint = (text: string) => string;

/** How a text report looks. Text from users and sites must go through `visible` before it is painted. */
export interface TextStyle {
  /** Null for a pipe or a file, where lines are never wrapped. */
  width: number | null;
  bold: Paint;
  dim: Paint;
  red: Paint;
  yellow: Paint;
  green: Paint;
  cyan: Paint;
}
