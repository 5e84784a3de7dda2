import { GAP, generalString } from '../../compare/general-strings.ts';
import { catchAllBlock } from '../../compare/site-access.ts';
import { identifyName } from '../../core/agent.ts';
import { allows, type Glob } from '../../core/glob.ts';
import type { LintContext } from '../context.ts';
import type { Draft } from '../draft.ts';

/** Folders that hold a site's stylesheets or scripts. Such as /scripts/ and /themes/ often hold other things. */
const ASSET_FOLDER =
  /^\/(?:(?:assets|static|public)\/)?(?:(css|styles?|stylesheets)|js|javascripts?|assets|static|_next(?:\/static)?|_nuxt|wp-includes(?:\/js)?|wp-content(?:\/(?:themes|plugins))?)\/?$/i;

/** Stylesheets or scripts that a rule seems to be aimed at. */
function assetsUnder(glob: Glob): string[] {
  const pattern = generalString(glob).replaceAll(GAP, '*').replace(/\*$/, '');
  const ending = /^\/?\*(\.(?:css|js)\??)$/.exec(pattern)?.[1];
  if (ending !== undefined) return [`/assets/site${ending}`, `/site${ending}`];
  if (glob.anchored) return [];
  if (pattern === '/wp-') return ['/wp-content/themes/site.css'];
  const folder = ASSET_FOLDER.exec(pattern.replace(/^\/?\*\//, '/'));
  const path = pattern.replace(/^\*/, '').replace('*', 'x').replace(/\/$/, '');
  return folder === null ? [] : [`${path}/site.${folder[1] === undefined ? 'js' : 'css'}`];
}

export function* blocksAssets(file: LintContext): Iterable<Draft> {
  const rules = file.rulesFor(identifyName('Googlebot'));
  if (catchAllBlock(rules) !== null) return;
  const blocked = rules.globs.flatMap((glob) => {
    const example = (allows(glob) ? [] : assetsUnder(glob)).find((path) => rules.winnerForPath(path) === glob);
    return example === undefined ? [] : [{ example, line: glob.entry.line }];
  });
  // Site builders close /static/ and serve what pages need from another host.
  const sure = blocked.find(({ example }) => !/^\/static\/site/i.test(example));
  const first = sure ?? blocked[0];
  if (first === undefined) return;
  yield {
    code: 'blocks-assets',
    severity: sure === undefined ? 'info' : 'warning',
    line: first.line,
    args: { example: first.example, ruleCount: blocked.length },
  };
}
