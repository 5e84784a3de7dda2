import { expect, test } from 'vitest';
import { recogniseWall } from '../../src/net/walls.ts';

function wallOf(status, headers, body) {
  const wall = recogniseWall(status, headers, Buffer.from(body));
  return wall && `${wall.vendor} ${wall.kind}`;
}

test.each([
  ['Cloudflare challenge', 403, { 'cf-mitigated': 'challenge' }, ''],
  ['Cloudflare challenge', 503, {}, '<title>Just a moment...</title>'],
  [
    'Cloudflare block',
    403,
    {},
    'Sorry, you have been blocked <script src="/cdn-cgi/challenge-platform/h/b/scripts/jsd/a">',
  ],
  ['Cloudflare payment', 402, { 'crawler-price': 'USD 0.01' }, ''],
  ['AWS WAF challenge', 405, { 'x-amzn-waf-action': 'captcha' }, ''],
  ['AWS WAF challenge', 202, {}, '<script>window.gokuProps = {}</script>'],
  ['Akamai block', 403, { server: 'AkamaiGHost' }, '<h1>Access Denied</h1>'],
  ['Akamai challenge', 200, {}, '<div id="sec-if-cpt-container"></div>'],
  ['DataDome challenge', 403, {}, '<script>host = "ct.captcha-delivery.com"</script>'],
  ['DataDome block', 401, { 'x-dd-b': '3', 'x-datadome': 'protected' }, ''],
  ['Cloudflare block', 403, { server: 'cloudflare' }, 'Your request was blocked.\n'],
  ['TollBit payment', 402, {}, '[{"message":"Access needs a valid TollBit Token."}]'],
  ['Imperva block', 200, {}, '<html><body>Request unsuccessful. Incapsula incident ID: 1</body></html>'],
  ['Imperva challenge', 200, {}, '<title>Pardon Our Interruption</title><p>We think you are a bot.'],
  ['Imperva challenge', 200, {}, '<html><script src="/_Incapsula_Resource?x=1"></script></html>'],
  ['Vercel challenge', 429, { 'x-vercel-mitigated': 'challenge' }, ''],
  ['Sucuri block', 403, { 'x-sucuri-block': 'BNP005' }, ''],
  ['Anubis challenge', 200, {}, '<script id="anubis_challenge" type="application/json">{}</script>'],
  ['Anubis block', 200, {}, '<title>Oh noes!</title><img src="/.within.website/x/cmd/anubis/static/img/reject.webp">'],
  ['SiteGround challenge', 202, {}, '<meta http-equiv="refresh" content="0;/.well-known/sgcaptcha/?r=%2F">'],
  ['Fastly challenge', 200, {}, '<title>Client Challenge</title><script src="/_fs-ch-1/a.js"></script>'],
  ['HUMAN (PerimeterX) challenge', 403, {}, '<div id="px-captcha"></div>'],
])('%s (%i)', (expected, status, headers, body) => {
  expect(wallOf(status, headers, body)).toBe(expected);
});

test.each([
  [
    'vendors in front',
    200,
    { 'cf-ray': '1', 'x-datadome': 'protected', 'x-iinfo': '1' },
    '<script>_pxAppId=1</script>',
  ],
  ["the origin's own 403", 403, { server: 'cloudflare' }, '<script src="/cdn-cgi/challenge-platform/scripts/jsd/a">'],
  ['the words of an AI block, with no vendor in front', 403, {}, 'Your request was blocked.'],
  ['a price on a page that is served', 200, { 'crawler-price': 'USD 0.01' }, ''],
  [
    "an app with Imperva's script",
    200,
    {},
    '<script src="/app.js"></script><script src="/_Incapsula_Resource?x"></script>',
  ],
  ['a rule about a wall', 200, {}, 'User-agent: *\nDisallow: /.well-known/sgcaptcha/\n'],
  [
    'an article',
    200,
    {},
    '<title>Just a moment</title><p>I met "Pardon Our Interruption", an Incapsula incident ID and <code>_cf_chl_opt id="anubis_challenge" /.within.website/x/cmd/anubis/</code>',
  ],
  ['a deeply nested page', 200, {}, `<p>anubis${'<b>'.repeat(100_000)}`],
])('no wall: %s', (_, status, headers, body) => {
  expect(wallOf(status, headers, body)).toBeNull();
});
