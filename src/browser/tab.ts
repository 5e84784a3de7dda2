import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, CDPSession } from 'playwright-core';
import type { HttpClient } from '../net/client.ts';
import { SNAPSHOT, type Snapshot, TWO_FRAMES, WATCH_FORMS } from './page-scripts.ts';
import { type PageRequest, type RenderRequest, Traffic } from './traffic.ts';

export interface Rendering {
  /** The DOM once the page has settled, with open shadow roots flattened in, and without `<noscript>`. */
  html: string;
  /** Where the page ended up, after redirects by the server or by a script. */
  url: string;
  /** What the page asked for, sent or not. */
  requests: PageRequest[];
  /**
   * False where the audit's own limits may have cost text: a POST or WebSocket that was not sent, an address that the
   * guard refused, too many requests, a rate limit, no time to settle. A file that the site itself fails to give (404,
   * 500) leaves it true, and so does a beacon or a POST to another site that is no query.
   */
  isComplete: boolean;
}

/** In milliseconds, as all times here. */
const LONGEST_SETTLING = 10_000;
const LONGEST_OPENING = 4000;
const QUIET = 40;
/** How far the page's own clock is wound on: once for its timers, and then for what follows from them. */
const FIRST_STEP = 5000;
const LATER_STEPS = [500, 1000, 1000];
const WORLD = 'robotsproof';

/** Loads one page in a browser context of its own. Rejects if the context is closed meanwhile. */
export async function visit(
  context: BrowserContext,
  client: HttpClient,
  url: URL,
  request: RenderRequest,
): Promise<Rendering | null> {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const { frameTree } = await session.send('Page.getFrameTree');
  const traffic = new Traffic(client, request, frameTree.frame.id);
  const tab = new Tab(session, frameTree.frame.id, traffic);
  const end = (): void => {
    traffic.isOver = true;
  };
  page.on('close', end).on('crash', () => void context.close().catch(() => {}));
  page.on('websocket', () => {
    traffic.isComplete = false;
  });
  if (!(await tab.open(url))) return null;
  const late = sleep(LONGEST_SETTLING, false, { ref: false });
  const hasSettled = await Promise.race([tab.settle().then(() => true), late]);
  end();
  if (!hasSettled) await tab.stopScripts();
  const { html, url: reached, isWhole } = await tab.run<Snapshot>(SNAPSHOT);
  // The browser's own error pages have another scheme.
  if (!reached.startsWith('http')) return null;
  const isComplete = hasSettled && isWhole && traffic.isComplete;
  return { html, url: reached.replace(/#.*/, ''), requests: [...traffic.requests.values()], isComplete };
}

/** Playwright's own routes do not see the hops of a redirect, so this speaks the DevTools protocol. */
class Tab {
  private readonly session: CDPSession;
  private readonly frameId: string;
  private readonly traffic: Traffic;
  private openedAt = 0;
  private underWay = 0;
  /** How many requests have been answered. */
  private answered = 0;

  constructor(session: CDPSession, frameId: string, traffic: Traffic) {
    this.session = session;
    this.frameId = frameId;
    this.traffic = traffic;
    session.on('Fetch.requestPaused', (paused) => void this.answer(paused));
  }

  async open(url: URL): Promise<boolean> {
    await Promise.all([
      this.session.send('Fetch.enable'),
      this.session.send('Page.enable'),
      this.session.send('Page.addScriptToEvaluateOnNewDocument', { source: WATCH_FORMS, worldName: WORLD }),
    ]);
    const { errorText } = await this.session.send('Page.navigate', { url: url.href });
    this.openedAt = performance.now();
    return errorText === undefined;
  }

  /** Text that a timer brings is not waited for: the page's clock is wound on, and stands still while a request is out. */
  async settle(): Promise<void> {
    await this.quiet();
    // No request shows a database that is being opened. This is answered after it, but only while the clock runs.
    await this.run('indexedDB.databases().then(() => null)').catch(() => {});
    await this.windOn(FIRST_STEP);
    for (const step of LATER_STEPS) {
      const before = this.answered;
      await this.windOn(step);
      if (this.answered === before) return;
    }
  }

  private async windOn(budget: number): Promise<void> {
    const spent = new Promise((resolve) => this.session.once('Emulation.virtualTimeBudgetExpired', resolve));
    await this.session.send('Emulation.setVirtualTimePolicy', {
      policy: 'pauseIfNetworkFetchesPending',
      budget,
      maxVirtualTimeTaskStarvationCount: 100,
    });
    await spent;
    await this.quiet();
  }

  async stopScripts(): Promise<void> {
    await Promise.allSettled([
      this.session.send('Emulation.setScriptExecutionDisabled', { value: true }),
      this.session.send('Runtime.terminateExecution'),
    ]);
  }

  async run<Result>(expression: string): Promise<Result> {
    const world = await this.session.send('Page.createIsolatedWorld', { frameId: this.frameId, worldName: WORLD });
    const { result, exceptionDetails } = await this.session.send('Runtime.evaluate', {
      expression,
      contextId: world.executionContextId,
      returnByValue: true,
      awaitPromise: true,
    });
    if (exceptionDetails !== undefined) throw new Error(exceptionDetails.text);
    return result.value;
  }

  private async quiet(): Promise<void> {
    while (!this.traffic.isOver) {
      const before = this.answered;
      // It fails if the page is replaced meanwhile.
      const [frames] = await Promise.allSettled([this.run<boolean>(TWO_FRAMES), sleep(QUIET)]);
      if (frames.status === 'rejected') continue;
      const isOpening = frames.value && performance.now() - this.openedAt < LONGEST_OPENING;
      if (!isOpening && this.underWay === 0 && this.answered === before) return;
    }
  }

  private async answer(paused: Parameters<Traffic['reply']>[0]): Promise<void> {
    const { requestId } = paused;
    // With any other reason, a refused navigation would put an error page in the page's place.
    const fail = (): Promise<unknown> => this.session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' });
    this.underWay++;
    try {
      const reply = await this.traffic.reply(paused);
      if (reply === null) await fail();
      else {
        const lines = Object.entries(reply.headers).flatMap(([name, values = []]) =>
          [values].flat().map((value) => `${name}: ${value}`),
        );
        await this.session.send('Fetch.fulfillRequest', {
          requestId,
          responseCode: reply.status ?? 200,
          responsePhrase: 'OK',
          // Headers have one character for each byte.
          binaryResponseHeaders: Buffer.from(lines.join('\0'), 'latin1').toString('base64'),
          body: Buffer.from(reply.body).toString('base64'),
        });
      }
    } catch {
      // If it cannot be failed either, the page itself has withdrawn it.
      await fail().then(
        () => {
          this.traffic.isComplete = false;
        },
        () => {},
      );
    } finally {
      this.underWay--;
      this.answered++;
    }
  }
}
