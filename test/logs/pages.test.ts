import { expect, test } from 'vitest';
import { isPage } from '../../src/logs/formats/request.ts';

const listOf = (text) => text.trim().split(/\s+/);

test.each(
  listOf(`
  / /shoes /about.html /index.php?p=7 /v1.2/guide /guide.pdf /Report.DOCX /docs/intro.md /prices.csv
  /search?q=logo.png /login?next=/app.js /share?url=/a.jpg /tyres?width=205 /a?next=/_next/image /a?feed=hay
  /cart.jsp;jsessionid=1A2B /node.js/ /api/reference /download.php?id=1 /feed/hay /wp-json-explained /ask/example.com.br
  /wiki/Node.js /en/wiki/Three.js?action=history /wiki/File:Map.png /index.php/Datei:Karte.jpg /File%3AMap.png
  /%D0%A4%D0%B0%D0%B9%D0%BB:Map.png /wiki/MediaWiki:Common.css /w/index.php?title=File:Map.png /doku.php?id=node.js
  /tags/vue.js /questions/tagged/d3.js?page=2 /team/app/-/blob/main/a.json /_modules/shop.html /_files/ugd/menu.pdf`),
)('%s is a page', (path) => expect(isPage(path)).toBe(true));

test.each(
  listOf(`
  /a.css /a.mjs?v=2 /IMG_1.JPG /a.ttf /a.otf /a.eot? /a.mp4 /a.mp3 /live/a.m3u8 /a.wasm /app.js.map /app.js.br /a.zip
  /manifest.json /site.webmanifest /robots.txt /sitemap.xml.gz /a.css;jsessionid=1A2B /a.png;jsessionid=1A2B?v=1
  /_next/image?url=%2Fa.png&w=640 /shop/_next/image?url=1 /_next/static/chunks/1 /_next/data/b1/en.json /shoes?a=1&_rsc=x1
  /_ipx/w_640/hero /_vercel/image?url=1 /_image?href=1 /.netlify/images?url=1 /cdn-cgi/rum? /.well-known/traffic-advice
  /resize?w=640&src=%2Fa.jpeg /w/load.php?modules=site /wiki/api.php /lib/exe/css.php?t=a /wiki/lib/exe/taskrunner.php
  /wp-admin/load-styles.php?c=0 /wp-admin/admin-ajax.php /blog/wp-json/wp/v2/posts /wp-json /?rest_route=/ /hello/feed/
  /?feed=rss2 /WebResource.axd?d=1 /theme/styles.php/boost/1/all /wiki/images/a/ab/Map.png /wiki/favicon.ico
  /wiki/Special:FilePath/Map.png /_media/wiki:logo.png /js/tags/input.js /a.png?from=/wiki/Map`),
)('%s is no page', (path) => expect(isPage(path)).toBe(false));

test('a hostile path takes linear time', () => {
  const started = performance.now();
  for (const piece of ['/', '.', '?', '&', '/Aa:', '.js;', '&w=1&url=.', 'url=', '/_a', '%D0', '/wiki']) {
    for (const start of ['/', '/?', '/_a', '/a.js;']) isPage(`${start}${piece.repeat(100_000)}/`);
  }
  expect(performance.now() - started).toBeLessThan(5000);
});
