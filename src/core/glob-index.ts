import { type Glob, matches, outranks } from './glob.ts';

/** A list this short is quicker to try in full than to index. */
const SHORT_LIST = 12;
const LONG_WILDCARD_LIST = 12;
const GRAM_LENGTH = 3;
/** Characters share a branch by their low bits, which keeps nodes small. */
const BRANCHES = 32;

/** Lets exact reasoning leave globs out of a look-up, and count its cost. */
export interface Search {
  skips(glob: Glob): boolean;
  charge(globCount: number, path: string): void;
}

/**
 * A radix tree over the globs' literal prefixes. A node is split when a look-up first reaches it, so the cost of
 * building follows the paths asked for. Nodes skip shared characters unchecked: `matches` has the last word.
 */
export class GlobIndex {
  /** The globs to try here. */
  private globs: Glob[];
  /** Wildcard globs, each under three characters that any matching path must contain. */
  private byGram: Map<number, Glob[]> | null = null;
  private children: (GlobIndex | undefined)[] | null = null;
  /** The position in the path that chooses the child. */
  private depth: number;
  private isSplit = false;

  constructor(globs: Glob[], depth = 0) {
    this.globs = globs;
    this.depth = depth;
  }

  /** The glob that decides a path, or null if none matches. */
  winner(path: string, search?: Search): Glob | null {
    let best: Glob | null = null;
    for (let node: GlobIndex | undefined = this; node !== undefined; ) {
      if (!node.isSplit) node.split();
      best = bestOf(node.globs, path, best, search);
      if (node.byGram !== null) best = bestByGram(node.byGram, path, node.depth, best, search);
      node = node.depth < path.length ? node.children?.[path.charCodeAt(node.depth) % BRANCHES] : undefined;
    }
    return best;
  }

  private split(): void {
    this.isSplit = true;
    if (this.globs.length > SHORT_LIST) {
      const depth = branchingPosition(this.globs, this.depth);
      const children: (GlobIndex | undefined)[] = new Array(BRANCHES);
      const here: Glob[] = [];
      for (const glob of this.globs) {
        if (glob.prefix.length === depth) {
          here.push(glob);
          continue;
        }
        const code = glob.prefix.charCodeAt(depth) % BRANCHES;
        const child = children[code];
        if (child === undefined) children[code] = new GlobIndex([glob], depth + 1);
        else child.globs.push(glob);
      }
      this.depth = depth;
      this.children = children;
      this.globs = here;
    }
    if (this.globs.length > LONG_WILDCARD_LIST) this.fileByGram();
  }

  private fileByGram(): void {
    const byGram = new Map<number, Glob[]>();
    this.globs = this.globs.filter((glob) => {
      const gram = leastUsedGram(glob, byGram);
      if (gram === null) return true;
      const list = byGram.get(gram);
      if (list === undefined) byGram.set(gram, [glob]);
      else list.push(glob);
      return false;
    });
    this.byGram = byGram;
  }
}

export function bestOf(globs: Glob[], path: string, bestSoFar: Glob | null, search?: Search): Glob | null {
  let best = bestSoFar;
  search?.charge(globs.length, path);
  for (let index = 0; index < globs.length; index++) {
    const glob = globs[index] as Glob;
    if (glob.lastAt >= path.length || path.charCodeAt(glob.lastAt) !== glob.lastCode) continue;
    if (outranks(glob, best) && matches(glob, path) && search?.skips(glob) !== true) best = glob;
  }
  return best;
}

function bestByGram(
  byGram: Map<number, Glob[]>,
  path: string,
  from: number,
  bestSoFar: Glob | null,
  search?: Search,
): Glob | null {
  let best = bestSoFar;
  // In a long path a gram can recur many times, and its list needs trying once.
  const tried = path.length > 256 ? new Set<Glob[]>() : null;
  for (let at = from; at + GRAM_LENGTH <= path.length; at++) {
    const list = byGram.get(gramAt(path, at));
    if (list === undefined || tried?.has(list)) continue;
    tried?.add(list);
    best = bestOf(list, path, best, search);
  }
  return best;
}

function gramAt(text: string, at: number): number {
  return (text.charCodeAt(at) << 16) | (text.charCodeAt(at + 1) << 8) | text.charCodeAt(at + 2);
}

function leastUsedGram({ pieces }: Glob, byGram: Map<number, Glob[]>): number | null {
  let choice: number | null = null;
  let fewest = Number.POSITIVE_INFINITY;
  for (const piece of pieces) {
    for (let at = piece.length - GRAM_LENGTH; at >= 0; at--) {
      const gram = gramAt(piece, at);
      const uses = byGram.get(gram)?.length ?? 0;
      if (uses === 0) return gram;
      if (uses < fewest) [choice, fewest] = [gram, uses];
    }
  }
  return choice;
}

/** Where the prefixes first differ, going by a sample. Any position up to the shortest prefix's end is correct. */
function branchingPosition(globs: Glob[], from: number): number {
  const first = (globs[0] as Glob).prefix;
  let position = first.length;
  for (const { prefix } of globs) if (prefix.length < position) position = prefix.length;
  for (let quarter = 4; quarter > 0 && position > from; quarter--) {
    const { prefix } = globs[((globs.length - 1) * quarter) >> 2] as Glob;
    let shared = from;
    while (shared < position && prefix.charCodeAt(shared) === first.charCodeAt(shared)) shared++;
    position = shared;
  }
  return position;
}
