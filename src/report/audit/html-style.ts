/** For the markup of html-site.ts, on top of the style of `htmlPage`. */
export const AUDIT_STYLE = `
:root { --good: #17693a; --bad: #b0261e; --note: #1f5aa6; --shade: #f5f7f9 }
@media screen and (prefers-color-scheme: dark) {
  :root { --good: #79d79c; --bad: #ff9c92; --note: #8fbcf7; --shade: #202631 }
}
* { box-sizing: border-box; print-color-adjust: exact }
.success { --tone: var(--good) } .error { --tone: var(--bad) } .warning { --tone: var(--warn) } .info { --tone: var(--note) }
.success, .error, .warning, .info { --wash: color-mix(in srgb, var(--tone) 9%, var(--paper)) }
.warning { --wash: color-mix(in srgb, #f5b400 14%, var(--paper)) }
a { color: inherit }
h1 { margin: .1rem 0; font-size: 2rem; line-height: 1.2; letter-spacing: -.02em; overflow-wrap: anywhere }
.kicker { margin: 0; color: var(--muted); font-size: .8rem; font-weight: 600; letter-spacing: .08em; text-transform: uppercase }
.site > header { padding-bottom: 1rem; border-bottom: 2px solid var(--text) } .site > header p { margin: .2rem 0 0 }
.site > header h2 { margin: 0; font-size: 1.6rem; overflow-wrap: anywhere } .many .site { margin-top: 4rem }
.part { margin: 2.4rem 0 .6rem; font-size: 1.25rem; letter-spacing: -.01em }
.part .badge { margin-left: .4rem; vertical-align: middle }
.small { margin: .5rem 0; color: var(--muted); font-size: .85rem }
.badge { display: inline-block; padding: .05rem .65rem; border-radius: 1rem; background: var(--wash, none);
  color: var(--tone, var(--muted)); font-size: .85rem; font-weight: 600; letter-spacing: 0; white-space: nowrap }
.badge + .badge { margin-left: .3rem }
.notice { padding: .7rem 1rem; border-radius: .5rem; background: var(--wash) }

.answers { display: grid; grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr)); gap: .8rem; margin: 1.4rem 0 0; break-inside: avoid }
.answers > div { display: grid; grid-row: span 2; grid-template-rows: subgrid; gap: 0;
  padding: .9rem 1.1rem; border-top: 4px solid var(--tone); border-radius: .5rem; background: var(--wash) }
.answers dt { font-weight: 600 } .answers dd { margin: 0; color: var(--muted); font-size: .85rem }
.answers strong { display: block; margin: .1rem 0 .2rem; color: var(--tone); font-size: 1.9rem; line-height: 1.2; letter-spacing: -.02em }
.causes { margin: 1rem 0 0 } .causes > p { margin: 0; font-weight: 600; break-after: avoid }
.item { margin: .7rem 0; padding: .1rem 0 .1rem .9rem; border-left: 3px solid var(--tone, var(--line)); break-inside: avoid }
.item p, .item pre { margin: .2rem 0; overflow-wrap: anywhere } .item b { font-weight: 600 }
.item .badge { margin-right: .3rem } .finding { margin: 1.1rem 0 }

caption { padding: .9rem 0 .2rem; font-weight: 600; text-align: left; overflow-wrap: anywhere; break-after: avoid }
thead th { color: var(--muted); font-size: .8rem; font-weight: 600; vertical-align: bottom }
tbody th { font-weight: 600 } tr > :first-child { padding-left: 0 }
th small { display: block; color: var(--muted); font-size: .78rem; font-weight: 400; line-height: 1.2 }
.grid :is(th, td) { vertical-align: middle } .grid .use { width: 6.5rem; text-align: center }
.grid tbody th { width: 10rem } .grid .why { color: var(--muted); font-size: .85rem; line-height: 1.35; overflow-wrap: anywhere }
.portfolio { font-size: .85rem } .portfolio .badge { padding-inline: .5rem; font-size: .78rem } .portfolio tbody th { font-weight: 400 }
.crawlers { font-size: .88rem } .crawlers :is(th, td) { padding-block: .25rem } .crawlers tbody th { max-width: 20rem; font-weight: 400 }

.sections { margin: 0; padding: 0; list-style: none; break-inside: avoid }
.part + .small { break-after: avoid }
.sections li { display: grid; grid-template-columns: 12rem 1fr 1.3fr; gap: .2rem 1.2rem; align-items: center;
  padding: .45rem 0; border-bottom: 1px solid var(--line); break-inside: avoid; overflow-wrap: anywhere }
.sections .small { margin: 0 } .sections b { font-weight: 600 }
.bar { display: flex; justify-content: end; height: .7rem; border-radius: .35rem; background: color-mix(in srgb, var(--good) 70%, var(--paper)); overflow: hidden }
.bar i { min-width: 4px; background: repeating-linear-gradient(135deg, var(--tone) 0 3px, var(--wash) 3px 6px) }

details { margin: .8rem 0 } summary { color: var(--note); cursor: pointer }
pre { padding: .6rem .8rem; border-radius: .4rem; background: var(--shade); white-space: pre-wrap; overflow-wrap: anywhere; font-size: .8rem }
pre .success, pre .error { color: var(--tone) }
.numbered { padding-left: 3.4rem; counter-reset: line }
.numbered span::before { display: inline-block; width: 3.2rem; margin-left: -3.2rem; padding-right: .8rem; box-sizing: border-box;
  color: var(--muted); text-align: right; counter-increment: line; content: counter(line) }
footer { margin-top: 3rem; padding-top: .5rem; border-top: 1px solid var(--line) }

@media screen and (max-width: 40rem) {
  h1 { font-size: 1.5rem } .sections li { grid-template-columns: 1fr }
  .grid tr { display: grid; grid-template-columns: repeat(3, 1fr); align-items: center; padding: .5rem 0; border-bottom: 1px solid var(--line) }
  .grid :is(th, td), .grid tbody th, .grid .use { width: auto; min-width: 0; padding: .1rem 0; border: 0 }
  .grid .why, .grid tr > :first-child { grid-column: 1 / -1 } .grid thead .why, .grid .why:empty { display: none } .grid small { display: inline }
}
@page { margin: 16mm }
@media print {
  :root { font-size: 13px } body { max-width: none; margin: 0; padding: 0; font-size: 1rem }
  .scrolls { overflow: visible } details:not([open]) { display: none } .finding details:not([open]) { display: block } .many .site { margin-top: 0; break-before: page }
}`;
