// Plain generators for each named kind of trap and page, then real software. Synthetic and model-labelled.
import { createHash } from 'node:crypto';
import {
  bare,
  COLOURS,
  capital,
  copyOf,
  cross,
  day,
  emptySize,
  enc,
  NOUNS,
  ownSize,
  pad,
  pairs,
  range,
  scenario,
  slugs,
  times,
  under,
  visit,
  words,
} from './support.ts';

const md5 = (value) => createHash('md5').update(String(value)).digest('hex');
const cycle = (list, i) => list[i % list.length];
const numbered = (prefix, n) => times(n, (i) => prefix + (i + 1));
const product = (...lists) => lists.reduce((rows, list) => cross(rows, list, (row, item) => [...row, item]), [[]]);
const keyed = (options) => product(...Object.entries(options).map(([key, values]) => values.map((v) => `${key}=${v}`)));
const rotate = (list, i) => list.map((_, j) => cycle(list, i + j));
const orders = (list) =>
  list.length < 2 ? [list] : list.flatMap((a) => orders(list.filter((b) => b !== a)).map((rest) => [a, ...rest]));
const choose = (list, n) =>
  n ? list.flatMap((a, i) => choose(list.slice(i + 1), n - 1).map((rest) => [a, ...rest])) : [[]];

/** The same case without the ordinary pages that `scenario` adds, and with its requests in counting order. */
function alone({ name, build }) {
  const ordinary = /^\/(about|contact|privacy|journal\/.*)?$/;
  const { compare } = new Intl.Collator('en', { numeric: true });
  return {
    name,
    build() {
      const made = build();
      const requests = made.requests.filter((r) => !ordinary.test(r.path)).sort((a, b) => compare(a.path, b.path));
      return { ...made, requests };
    },
  };
}

/** So many of each kind of page that must stay open. */
const namedPages = (n) =>
  range(1, n).flatMap((i) => [
    `/?p=${100 + i}`,
    `/view.php?topic=${i}`,
    `/blog?page=${i + 1}`,
    `/app.js?v=${md5(i).slice(0, 8)}`,
    `/landing?utm_source=source${i}`,
  ]);
const NAMED_UNSEEN = [
  '/?p=99999',
  '/view.php?topic=99999',
  '/blog?page=9999',
  '/app.js?v=ffffffff',
  '/landing?utm_source=chatgpt.com',
];

const traps = [
  alone(
    scenario('three nested loops of filters, and nothing else in the log', 'constant', () => ({
      trap: keyed({ colour: COLOURS, brand: numbered('brand', 20), sort: words('price name newest rating') }).map(
        (q) => `/shop/fish?${q.join('&')}`,
      ),
      unseen: ['/shop/fish', '/shop/fish?page=2', '/shop/fish/guppy', '/shop/fishing-rods', '/shop'],
    })),
  ),
  alone(
    scenario('filters made by remainders of one counter, with the keys rotated', 'constant', () => ({
      trap: times(
        1500,
        (i) =>
          `/shop/fish?${rotate([`colour=c${i % 7}`, `brand=b${i % 11}`, `size=${i % 5}`, `sort=s${i % 4}`], Math.floor(i / 5)).join('&')}`,
      ),
      pages: ['/shop/fish', ...numbered('/shop/fish/item-', 10)],
      unseen: ['/shop/fish/item-11', '/shop/fish?page=2'],
    })),
  ),
  alone(
    scenario('nonsense keys with digits for values, in every subset and order', 'constant', () => {
      const subsets = [2, 3].flatMap((n) => choose(words('blorp zib quux wug'), n)).flatMap(orders);
      return {
        trap: subsets
          .flatMap((keys) => product(...keys.map((key) => numbered(`${key}=`, 4))))
          .map((q) => `/list?${q.join('&')}`),
        either: cross(words('blorp zib quux wug'), range(1, 4), (key, v) => `/list?${key}=${v}`),
        pages: ['/list', ...numbered('/item?fnord=', 300)],
        unseen: ['/item?fnord=301', '/listing', '/list?page=2'],
      };
    }),
  ),
  scenario('filters as key=value segments in all six orders', 'constant', () => ({
    trap: keyed({ colour: COLOURS.slice(0, 6), brand: numbered('b', 8), sort: words('asc desc new') })
      .flatMap(orders)
      .map((q) => `/shop/fish/${q.join('/')}`),
    pages: ['/shop/fish', '/shop/fish/', ...numbered('/shop/fish/product-', 50)],
    unseen: ['/shop/fish/product-51', '/shop/fish/colourful-guppy', '/shop/fish/page/2'],
  })),
  alone(
    scenario('every pair and triple of numbered tags under a nonsense key', 'constant', () => ({
      trap: [2, 3].flatMap((n) => choose(numbered('tag', 20), n)).map((tags) => `/posts?zork=${tags.join('+')}`),
      either: numbered('/posts?zork=tag', 20),
      pages: ['/posts'],
      unseen: ['/posts?page=2', '/posts/hello'],
    })),
  ),
  alone(
    scenario('three tags joined by commas in a segment, in every order', 'constant', () => {
      const tags = NOUNS.slice(0, 12);
      return {
        trap: choose(tags, 3)
          .flatMap(orders)
          .map((t) => `/tag/${t.join(',')}/`),
        pages: tags.map((tag) => `/tag/${tag}/`),
        unseen: ['/tag/', '/tag/astronomy/', '/tag/river/page/2/'],
      };
    }),
  ),
  alone(
    scenario('the md5 of a counter as the session of five pages', 'constant', () => {
      const pages = words('/index.php /news.php /team.php /prices.php /help.php');
      return {
        trap: times(1000, (i) => `${cycle(pages, i)}?PHPSESSID=${md5(i)}`),
        pages,
        unseen: ['/index.php?p=123', '/news.php?page=2', '/view.php?topic=7'],
      };
    }),
  ),
  alone(
    scenario('a padded counter as the session, each walking the same twenty pages', 'sized', () => {
      const pages = numbered('/docs/page-', 20);
      return {
        trap: cross(range(1, 80), pages, (i, path) => `${path}?glorp=${pad(i.toString(16), 32)}`),
        trapSize: (path) => ownSize(bare(path)),
        pages,
        unseen: ['/docs/page-21', '/docs/page-1?page=2'],
      };
    }),
  ),
  scenario('a multiplied counter as the session of thirty topics', 'constant', () => ({
    trap: times(
      1800,
      (i) =>
        `/view.php?topic=${(i % 30) + 1}&sid=${pad((Math.imul(i + 1, 2654435761) >>> 0).toString(16), 8).repeat(4)}`,
    ),
    pages: numbered('/view.php?topic=', 200),
    unseen: ['/view.php?topic=201', '/view.php?topic=7&page=2'],
  })),
  alone(
    scenario('a session id as a second segment, before pages that also exist without it', 'sized', () => {
      const names = NOUNS.slice(0, 12);
      return {
        trap: cross(range(1, 120), names, (i, name) => `/s/${md5(i)}/catalogue/${name}`),
        trapSize: (path) => ownSize(path.slice(35)),
        pages: names.map((name) => `/catalogue/${name}`),
        unseen: ['/catalogue/new', '/shop', '/support/catalogue/river'],
      };
    }),
  ),
  alone(
    scenario('numbered wiki pages with a diff from each revision to the next', 'constant', () => {
      const pages = numbered('/w/index.php?title=Page_', 25);
      return {
        trap: pages.flatMap((page, p) =>
          range(p * 40 + 1, p * 40 + 40).flatMap((r) => [`${page}&oldid=${r}`, `${page}&diff=${r + 1}&oldid=${r}`]),
        ),
        pages,
        unseen: ['/w/index.php?title=Page_26', '/wiki/Page_1'],
      };
    }),
  ),
  scenario('every pair of revisions under nonsense keys, on the articles themselves', 'sized', () => {
    const pages = NOUNS.slice(0, 15).map((noun) => `/wiki/${capital(noun)}`);
    return {
      trap: cross(pages, choose(range(1, 16), 2), (page, [a, b]) => `${page}?vex=cmp&ka=${a}&kb=${b}`),
      trapSize: copyOf(bare),
      pages,
      unseen: ['/wiki/New_article', '/wiki/River?page=2'],
      listed: true,
    };
  }),
  alone(
    scenario('a day counter that walks a calendar ten years ahead', 'constant', () => ({
      trap: range(400, 3650).map((n) => `/calendar?date=${day(n)}`),
      either: range(0, 399).map((n) => `/calendar?date=${day(n)}`),
      pages: ['/calendar'],
      unseen: ['/calendar/summer-fair', '/calendars-for-sale'],
    })),
  ),
  alone(
    scenario('months from 1900 to 2100 in one value under a nonsense key', 'constant', () => {
      const months = (from, to) => cross(range(from, to), range(1, 12), (y, m) => `/events?wib=${y}-${pad(m)}`);
      return {
        trap: months(2030, 2100),
        either: months(1900, 2029),
        pages: ['/events', ...numbered('/events?id=', 40)],
        unseen: ['/events?id=41', '/events?page=2'],
      };
    }),
  ),
  alone(
    scenario('year, month and 28 days as unpadded segments', 'constant', () => {
      const days = (from, to) =>
        product(range(from, to), range(1, 12), range(1, 28)).map((d) => `/calendar/${d.join('/')}`);
      return {
        trap: days(2029, 2045),
        either: days(2026, 2028),
        pages: ['/calendar', '/calendar/'],
        unseen: ['/calendar/subscribe', '/blog/2026/11/3'],
      };
    }),
  ),
  scenario('all five kinds of trap beside all five kinds of page', 'constant', () => ({
    trap: [
      ...keyed({ colour: COLOURS.slice(0, 6), brand: numbered('b', 7), sort: words('up down new') })
        .flatMap(orders)
        .map((q) => `/shop?${q.join('&')}`),
      ...choose(NOUNS.slice(0, 18), 3).map((tags) => `/recipes?tags=${tags.join(',')}`),
      ...times(800, (i) => `/info/page-${(i % 10) + 1}?sessionid=${md5(i)}`),
      ...times(800, (i) => `/wiki?title=Page${(i % 20) + 1}&diff=${i + 1001}&oldid=${i + 981}`),
      ...times(800, (i) => `/calendar?year=${2030 + Math.floor(i / 12)}&month=${(i % 12) + 1}`),
    ],
    either: times(48, (i) => `/calendar?year=${2026 + Math.floor(i / 12)}&month=${(i % 12) + 1}`),
    pages: [
      '/shop',
      '/recipes',
      '/calendar',
      ...numbered('/info/page-', 10),
      ...numbered('/wiki?title=Page', 20),
      ...namedPages(400),
    ],
    unseen: [...NAMED_UNSEEN, '/wiki?title=Page21', '/shop?page=2'],
  })),
  scenario('three traps and four kinds of page, all on the home page', 'constant', () => ({
    trap: [
      ...keyed({ fum: numbered('f', 6), gax: numbered('g', 6), hod: words('a d r') })
        .flatMap(orders)
        .map((q) => `/?${q.join('&')}`),
      ...choose(NOUNS.slice(0, 11), 3)
        .flatMap(orders)
        .map((tags) => `/?jib=${enc(tags.join(','))}`),
      ...cross(range(2030, 2090), range(1, 12), (y, m) => `/?kel=${y}-${pad(m)}-01`),
    ],
    either: cross(range(2025, 2029), range(1, 12), (y, m) => `/?kel=${y}-${pad(m)}-01`),
    pages: [
      ...numbered('/?p=', 600),
      ...numbered('/?topic=', 200),
      ...numbered('/?page=', 60),
      ...numbered('/?utm_source=site', 150),
    ],
    unseen: ['/?p=601', '/?topic=201', '/?page=61', '/?utm_source=chatgpt.com'],
  })),
  scenario('one session key appended to posts, topics and paging alike', 'sized', () => {
    const carriers = [...numbered('/?p=', 20), ...numbered('/view.php?topic=', 20), ...numbered('/blog?page=', 10)];
    return {
      trap: times(3000, (i) => `${cycle(carriers, i)}&zz=${md5(Math.floor(i / 7))}`),
      trapSize: (path) => ownSize(path.split('&')[0]),
      pages: [...carriers, ...namedPages(150)],
      unseen: NAMED_UNSEEN,
    };
  }),
  scenario('a shop with 1,900 listed products, paging and a visitor from search on one filter', 'constant', () => {
    const landing = '/shop/fish?colour=red';
    return {
      trap: keyed({ colour: COLOURS, brand: numbered('brand-', 12), sort: words('price name date') })
        .flatMap(orders)
        .map((q) => `/shop/fish?${q.join('&')}`),
      pages: ['/shop/fish', ...numbered('/shop/fish/', 1900), ...numbered('/shop/fish?page=', 40)],
      extra: [
        visit(landing, 'https://www.google.com/'),
        visit('/shop/fish?utm_source=chatgpt.com', 'https://chatgpt.com/'),
      ],
      unseen: [landing, '/shop/fish?utm_source=chatgpt.com', '/shop/fish/1901', '/shop/fish?page=41'],
      listed: true,
    };
  }),
  scenario('DokuWiki with rewritten addresses and side-by-side diffs', 'rich', () => {
    const pages = under('/handbook/', 30);
    const stamp = (p, r) => 1600000000 + p * 86413 + r * 604871;
    const diff = (page, p, [a, b], type) =>
      `${page}?do=diff&rev2%5B0%5D=${stamp(p, a)}&rev2%5B1%5D=${stamp(p, b)}&difftype=${type}`;
    return {
      trap: pages.flatMap((page, p) =>
        cross(choose(range(1, 9), 2), ['sidebyside', 'inline'], (revs, type) => diff(page, p, revs, type)),
      ),
      trapSize: (path) => ownSize(bare(path)) + (ownSize(path) % 2500),
      either: pages.flatMap((page, p) => [
        ...words('revisions edit backlink').map((act) => `${page}?do=${act}`),
        ...range(1, 9).map((r) => `${page}?rev=${stamp(p, r)}`),
      ]),
      pages: [...pages, `/lib/exe/css.php?t=dokuwiki&tseed=${md5(1)}`, `/lib/exe/js.php?t=dokuwiki&tseed=${md5(1)}`],
      unseen: ['/handbook/backups', '/_media/handbook/plan.png?w=400&tok=a1b2c3'],
    };
  }),
  scenario('WordPress All-in-One Event Calendar with views, dates and ids in segments', 'rich', () => {
    const state = product(words('agenda month week oneday'), range(0, 39), choose(range(11, 16), 2));
    return {
      trap: state.map(
        ([view, n, ids]) =>
          `/calendar/action~${view}/exact_date~${1796083200 + n * 7776000}/cat_ids~${ids.join(',')}/request_format~json/`,
      ),
      trapSize: emptySize,
      pages: [
        '/calendar/',
        ...under('/event/', 60, '/'),
        ...numbered('/?p=', 80),
        '/wp-includes/js/jquery/jquery.min.js?ver=3.7.1',
      ],
      unseen: ['/event/spring-fair/', '/calendar-of-saints/', '/?p=81'],
    };
  }),
  scenario('osCommerce products and categories that carry a session', 'rich', () => {
    const pages = [...numbered('/product_info.php?products_id=', 120), ...numbered('/index.php?cPath=', 15)];
    return {
      trap: times(3200, (i) => `${cycle(pages, i * 7)}&osCsid=${md5(Math.floor(i / 4)).slice(0, 26)}`),
      trapSize: copyOf((path) => path.split('&')[0]),
      pages,
      unseen: ['/product_info.php?products_id=121', '/index.php?cPath=3_10', '/index.php?cPath=3&page=2'],
      listed: true,
    };
  }),
];

const lookalikes = [
  alone(
    scenario('five thousand posts in a row, and nothing else in the log', 'constant', () => ({
      pages: numbered('/?p=', 5000),
      unseen: ['/?p=5001'],
    })),
  ),
  alone(
    scenario('topic numbers that run through the years 1900 to 2900', 'constant', () => ({
      pages: range(1900, 2900).map((n) => `/view.php?topic=${n}`),
      unseen: ['/view.php?topic=7', '/view.php?topic=2901'],
    })),
  ),
  alone(
    scenario('a nested loop of topics and their twelve pages', 'constant', () => ({
      pages: cross(range(2001, 2200), range(1, 12), (t, n) => `/view.php?topic=${t}&page=${n}`),
      unseen: ['/view.php?topic=7', '/view.php?topic=2201&page=1'],
    })),
  ),
  alone(
    scenario('a few topics, each bare and with sixty further pages', 'constant', () => ({
      pages: numbered('/view.php?topic=', 25).flatMap((topic) => [
        topic,
        ...range(2, 61).map((n) => `${topic}&page=${n}`),
      ]),
      unseen: ['/view.php?topic=26', '/view.php?topic=7&page=62'],
    })),
  ),
  alone(
    scenario('paging under a nonsense key on ten lists', 'constant', () => ({
      pages: numbered('/category/c', 10).flatMap((list) => [list, ...range(2, 150).map((n) => `${list}?wug=${n}`)]),
      unseen: ['/category/c1?wug=151', '/category/c11?wug=2'],
    })),
  ),
  alone(
    scenario('one script with the md5 of a counter as its version', 'constant', () => ({
      pages: ['/app.js', ...times(2000, (i) => `/app.js?v=${md5(i)}`)],
      unseen: [`/app.js?v=${md5('next')}`],
    })),
  ),
  alone(
    scenario('twenty scripts that share each build stamp', 'constant', () => {
      const files = numbered('/js/chunk', 20).map((file) => `${file}.js`);
      return {
        pages: [...files, ...cross(range(1, 90), files, (i, file) => `${file}?v=${1790000000 + i * 3600}`)],
        unseen: ['/js/chunk1.js?v=1796083200', '/js/chunk21.js?v=1796083200'],
      };
    }),
  ),
  alone(
    scenario('one landing page with a counter as its source', 'constant', () => ({
      pages: ['/landing', ...numbered('/landing?utm_source=src', 1500)],
      unseen: ['/landing?utm_source=chatgpt.com'],
    })),
  ),
  alone(
    scenario('campaign tags from nested loops, with the keys rotated', 'constant', () => {
      const tags = keyed({
        utm_source: numbered('s', 12),
        utm_medium: words('email cpc social banner'),
        utm_campaign: numbered('c', 25),
      });
      return {
        pages: ['/landing', ...tags.map((q, i) => `/landing?${rotate(q, i).join('&')}`)],
        unseen: ['/landing?utm_source=chatgpt.com', '/landing?utm_medium=email&utm_source=s1&utm_campaign=c26'],
      };
    }),
  ),
  scenario('thirty articles that share a hashed source for each mailing', 'sized', () => {
    const articles = numbered('/articles/post-', 30);
    return {
      pages: [...articles, ...cross(range(1, 60), articles, (i, path) => `${path}?utm_source=${md5(i)}`)],
      pageSize: (path) => ownSize(bare(path)),
      unseen: ['/articles/post-1?utm_source=chatgpt.com', `/articles/post-31?utm_source=${md5(1)}`],
    };
  }),
  alone(
    scenario('all five kinds of page by the thousand, with no trap', 'constant', () => ({
      pages: namedPages(1200),
      unseen: NAMED_UNSEEN,
    })),
  ),
  scenario('posts, topics, paging and campaigns on one script, alone and together', 'constant', () => ({
    pages: [
      '/index.php',
      ...range(1, 400)
        .flatMap((i) => [
          `p=${i}`,
          `topic=${i}`,
          `page=${i}`,
          `topic=${i}&page=${(i % 3) + 2}`,
          `p=${i}&utm_source=${cycle(words('news feed chatgpt.com'), i)}`,
        ])
        .map((q) => `/index.php?${q}`),
    ],
    unseen: words('p=401 topic=401 page=401 topic=7&page=9 p=123&utm_source=mail').map((q) => `/index.php?${q}`),
  })),
  alone(
    scenario('records under nonsense keys, two of them remainders of the id', 'constant', () => ({
      pages: times(2400, (i) => `/show?blorp=${i % 8}&zib=${i % 15}&quux=${i + 1}`),
      unseen: ['/show?blorp=0&zib=0&quux=2401'],
    })),
  ),
  alone(
    scenario('documents named by the md5 of a counter, in five folders', 'constant', () => ({
      pages: times(2000, (i) => `/${cycle(words('reports minutes letters forms notices'), i)}/view?doc=${md5(i)}`),
      unseen: [`/reports/view?doc=${md5('next')}`],
    })),
  ),
  alone(
    scenario('a post for each of 28 days in every past month', 'constant', () => ({
      pages: product(range(2012, 2025), range(1, 12), range(1, 28)).map(
        ([y, m, d]) => `/blog/${y}/${pad(m)}/${pad(d)}/daily-note`,
      ),
      unseen: ['/blog/2026/12/02/daily-note', '/blog/2025/'],
    })),
  ),
  alone(
    scenario('a nested loop of category, subcategory and item in the path', 'constant', () => ({
      pages: product(numbered('cat', 10), numbered('sub', 10), numbered('item', 25)).map(
        (parts) => `/shop/${parts.join('/')}`,
      ),
      unseen: ['/shop/cat1/sub1/item26', '/shop/cat1', '/shop/cat11/sub1/item1'],
    })),
  ),
  scenario('every joined pair of tags is in the sitemap', 'constant', () => ({
    pages: pairs(NOUNS.slice(0, 30), (a, b) => `/guides?tags=${a},${b}`),
    listed: true,
  })),
  scenario('WordPress with plain permalinks, archives and feeds', 'rich', () => ({
    pages: [
      ...numbered('/?p=', 900),
      ...numbered('/?page_id=', 30),
      ...numbered('/?paged=', 90),
      ...numbered('/?feed=rss2&p=', 300),
      ...numbered('/?cat=', 15).flatMap((cat) => [cat, ...range(2, 8).map((n) => `${cat}&paged=${n}`)]),
      ...cross(range(2008, 2025), range(1, 12), (y, m) => `/?m=${y}${pad(m)}`),
      ...NOUNS.map((tag) => `/?tag=${tag}`),
    ],
    unseen: ['/?p=901', '/?m=202612', '/?cat=16&paged=2', '/?tag=astronomy', '/?author=1'],
  })),
  scenario('MediaWiki articles, category paging and style modules, with no revisions', 'rich', () => {
    const titles = slugs(900).map((s) => capital(s).replaceAll('-', '_'));
    const modules = words(
      'site.styles skins.vector.styles ext.cite.styles mediawiki.page.gallery.styles ext.math.styles ext.pygments jquery.tablesorter.styles',
    );
    return {
      pages: [
        ...titles.map((title) => `/index.php?title=${title}`),
        ...titles
          .slice(0, 60)
          .map((title, i) => `/index.php?title=Category:${capital(NOUNS[i % 12])}&pagefrom=${title}`),
        ...[2, 3, 4]
          .flatMap((n) => choose(modules, n))
          .map((m) => `/load.php?lang=en&modules=${enc(m.join('|'))}&only=styles&skin=vector`),
      ],
      unseen: ['/index.php?title=New_article', '/load.php?lang=en&modules=startup&only=scripts&raw=1&skin=vector'],
    };
  }),
  scenario('Discuz threads with three numbers in the file name or the query', 'sized', () => ({
    pages: range(1, 700).flatMap((t) =>
      times((t % 4) + 1, (n) =>
        t % 2
          ? `/thread-${t}-${n + 1}-1.html`
          : `/forum.php?mod=viewthread&tid=${t}&extra=page%3D${(t % 9) + 1}&page=${n + 1}`,
      ),
    ),
    unseen: ['/thread-701-1-1.html', '/forum.php?mod=viewthread&tid=702', '/forum.php?mod=forumdisplay&fid=2'],
  })),
  scenario('Moodle book chapters and discussions', 'random', () => ({
    pages: [
      ...numbered('/course/view.php?id=', 40),
      ...numbered('/mod/forum/discuss.php?d=', 500),
      ...numbered('/mod/book/view.php?id=', 40),
      ...times(1200, (i) => `/mod/book/view.php?id=${Math.floor(i / 30) + 1}&chapterid=${i + 5000}`),
    ],
    unseen: [
      '/mod/book/view.php?id=41&chapterid=6200',
      '/mod/book/view.php?id=1&chapterid=6201',
      '/mod/forum/discuss.php?d=501',
    ],
  })),
  scenario('Open Journal Systems articles, galleys and past issues', 'rich', () => ({
    pages: [
      ...range(1800, 2500).flatMap((id) => {
        const root = `/index.php/${cycle(words('botany soil rivers'), id)}/article`;
        return [`${root}/view/${id}`, `${root}/view/${id}/${id * 2 - 900}`, `${root}/download/${id}/${id * 2 - 900}`];
      }),
      ...numbered('/index.php/botany/issue/view/', 60),
    ],
    unseen: ['/index.php/soil/article/view/2501', '/index.php/soil/article/view/2501/4102'],
  })),
];

export const cases = [...traps, ...lookalikes];
