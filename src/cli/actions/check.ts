import { identify } from '../../core/agent.ts';
import { parse, type Robots } from '../../core/robots.ts';
import { mainCrawlers } from '../../crawlers/roles.ts';
import type { Dialect } from '../../model/dialect.ts';
import { type CheckFormat, checkJson, checkText } from '../../report/check-report.ts';
import { EXIT } from '../exit.ts';
import { note, styleFor, write } from '../output.ts';
import { otherSiteNotice, sitePage } from '../site-urls.ts';
import { noteUnreadParts, readSourceOrOutage } from '../source.ts';
import { noteUnknownAgents } from '../unknown-agents.ts';
import { listedUrls, typedUrls } from '../url-input.ts';

interface CheckOptions {
  urls?: string;
  agent?: string[];
  dialect?: Dialect;
  expect?: 'allowed' | 'disallowed';
  format: 'text' | 'json';
}

type Frame = ReturnType<CheckFormat['frame']> & { allowed: boolean };

export async function runCheck(sourceName: string, typed: string[], options: CheckOptions): Promise<void> {
  const given = typedUrls(typed);
  const agents = options.agent ?? mainCrawlers.map(({ token }) => token);
  await noteUnknownAgents(agents);
  const source = await readSourceOrOutage(sourceName);
  if (source.unreachable) note(`Cannot fetch ${source.name}: ${source.unreachable.cause}.`);
  noteUnreadParts(source);
  const robots = source.unreachable?.robots ?? parse(source.bytes);
  const noteOtherSites = otherSiteNotice(source.siteUrl);
  const agentWidth = Math.max(...agents.map((agent) => identify(agent).name.length));
  const format = options.format === 'json' ? checkJson(source.name) : checkText(agentWidth, styleFor(process.stdout));
  const judges = agents.map((agent) => judgeFor(robots, agent, options, format));

  async function* batches(): AsyncGenerator<string[]> {
    yield given.length === 0 && options.urls === undefined ? [sitePage(source.siteUrl)] : given;
    if (options.urls !== undefined) yield* listedUrls(options.urls);
  }
  let [total, unexpected] = [0, 0];
  for await (const urls of batches()) {
    noteOtherSites(urls);
    let output = '';
    for (const url of urls) {
      const shown = format.url(url);
      for (const judge of judges) {
        const { before, after, allowed } = judge(url);
        output += (total++ === 0 ? format.start : format.between) + before + shown + after;
        if (options.expect !== undefined && allowed !== (options.expect === 'allowed')) unexpected++;
      }
    }
    if (unexpected > 0) process.exitCode = EXIT.found;
    await write(output);
  }
  await write(format.end);
  if (unexpected > 0) note(`${unexpected} of ${total} verdicts are not "${options.expect}".`);
}

/** Explains each deciding line once, however many URLs it decides. */
function judgeFor(robots: Robots, agent: string, options: CheckOptions, format: CheckFormat): (url: string) => Frame {
  const frames = new Map<number, Frame>();
  return (url) => {
    const line = robots.decidingLine(url, agent, options);
    let frame = frames.get(line);
    if (frame === undefined) {
      const explanation = robots.explain(url, agent, options);
      frame = { ...format.frame(explanation), allowed: explanation.allowed };
      frames.set(line, frame);
    }
    return frame;
  };
}
