import {
  bare,
  COLOURS,
  capital,
  chance,
  coin,
  coins,
  copyOf,
  cross,
  day,
  draw,
  emptySize,
  enc,
  facets,
  hex,
  int,
  LANGUAGES,
  NOUNS,
  ownSize,
  pad,
  pairs,
  pick,
  range,
  SIZES,
  scenario,
  shuffle,
  slug,
  slugs,
  some,
  times,
  token,
  under,
  unique,
  uuid,
  visit,
  words,
} from './support.ts';

/** From { key: values }, every choice of one value or none for each key, as lists of `key=value`. */
const product = (options) =>
  Object.entries(options).reduce(
    (lists, [key, values]) => lists.flatMap((l) => [l, ...values.map((v) => [...l, `${key}=${v}`])]),
    [[]],
  );
const subsets = (list) => list.reduce((sets, item) => sets.flatMap((s) => [s, [...s, item]]), [[]]);
const orders = (list) =>
  list.length < 2 ? [list] : list.flatMap((a) => orders(list.filter((b) => b !== a)).map((rest) => [a, ...rest]));
const several = (lists) => lists.filter((l) => l.length > 1);
const singles = (path, options) =>
  Object.entries(options).flatMap(([key, values]) => values.map((v) => `${path}?${key}=${v}`));
const without = (list, others) => list.filter((item) => !others.includes(item));
const title = (s) => capital(s).replaceAll('-', '_');

const traps = [
  scenario('a small dense product of three filters and a sort', 'sized', () => {
    const options = {
      colour: COLOURS.slice(0, 5),
      size: SIZES.slice(1, 5),
      fit: words('slim loose'),
      sort: words('low high new'),
    };
    return {
      trap: several(product(options)).map((l) => `/shirts?${l.join('&')}`),
      either: singles('/shirts', options),
      pages: ['/shirts', '/shirts?page=2', '/shirts?page=3', ...under('/shirts/', 36)],
      unseen: ['/shirts?page=4', '/shirts-sale'],
    };
  }),
  scenario('every subset of eight bookmark tags, on the home page', 'constant', () => {
    const tags = some(NOUNS, 8).sort();
    return {
      trap: several(subsets(tags)).map((s) => `/?searchtags=${s.join('+')}`),
      either: tags.map((tag) => `/?searchtags=${tag}`),
      pages: [...range(2, 9).map((n) => `/?page=${n}`), ...times(70, () => `/shaare/${token(6)}`)],
      unseen: ['/?page=10', '/?utm_source=chatgpt.com&utm_campaign=spring+sale'],
    };
  }),
  scenario('three filters in all six orders, with the bare page never requested', 'random', () => ({
    trap: product({ rod: coins(4), zem: coins(4), rok: [2022, 2023, 2024] })
      .filter((l) => l.length === 3)
      .flatMap(orders)
      .map((l) => `/vina/vyber?${l.join('&')}`),
    pages: under('/vina/', 25),
    unseen: ['/vina/vyber', '/vina/vyber-z-hroznu', '/vina/'],
  })),
  scenario('CKAN facets with single filters and paging mixed in', 'rich', () => {
    const options = {
      tags: some(NOUNS, 14),
      res_format: words('CSV JSON PDF WMS'),
      license_id: words('cc-by odc-odbl'),
      groups: coins(5),
    };
    const lists = ['/dataset/', ...under('/organization/', 7)];
    const filters = singles('', options).map((s) => s.slice(1));
    return {
      trap: draw(
        4200,
        () => `${pick(lists)}?${some(filters, 2, 5).join('&')}${chance(0.35) ? `&page=${int(1, 4)}` : ''}`,
      ),
      either: lists.flatMap((list) => singles(list, options)),
      pages: [
        ...lists,
        ...cross(lists, range(2, 6), (l, n) => `${l}?page=${n}`),
        ...under('/dataset/', 160).flatMap((d) => [d, `${d}/resource/${uuid()}`]),
      ],
      unseen: ['/dataset/?page=7', '/organization/new-office', '/dataset/tags-and-groups'],
    };
  }),
  scenario('VuFind filters after a fixed start, drawn sparsely', 'constant', () => {
    const values = Object.entries({
      format: words('Book Journal eBook Map'),
      author_facet: coins(60).map(capital),
      topic_facet: NOUNS,
      language: LANGUAGES,
    }).flatMap(([key, list]) => list.map((v) => `filter%5B%5D=${enc(`${key}:"${v}"`)}`));
    return {
      trap: draw(
        380,
        () =>
          `/Search/Results?lookfor=&type=AllFields&${some(values, 2, 5).join('&')}${chance(0.3) ? `&sort=${pick(words('year title author'))}` : ''}`,
      ),
      pages: ['/Search/Home', ...draw(200, () => `/Record/${int(1e5, 9e5)}`)],
      unseen: ['/Search/Advanced', '/Record/42'],
    };
  }),
  scenario('Redmine lists sorted by up to three columns', 'sized', () => {
    const lists = coins(3).map((p) => `/projects/${p}/issues`);
    const columns = words('id tracker status priority subject assigned_to updated_on category');
    const sort = () =>
      enc(
        some(columns, 2, 3)
          .map((c) => (chance(0.4) ? `${c}:desc` : c))
          .join(','),
      );
    return {
      trap: draw(2600, () => `${pick(lists)}?${chance(0.5) ? `page=${int(2, 8)}&` : ''}sort=${sort()}`),
      trapSize: () => 46000 + int(0, 2500),
      either: cross(lists, columns, (l, c) => `${l}?sort=${c}`),
      pages: [
        ...lists,
        ...cross(lists, range(2, 8), (l, n) => `${l}?page=${n}`),
        ...range(1, 500).map((n) => `/issues/${n}`),
      ],
      unseen: [`${lists[0]}?page=9`, '/issues/501'],
    };
  }),
  scenario('Shopify tags joined in the path, with products under the same collections', 'rich', () => {
    const collections = under('/collections/', 5);
    const tags = [...COLOURS.slice(0, 6), ...words('hand-made on-sale organic gift-idea')];
    const products = under('/products/', 90);
    return {
      trap: draw(1500, () => `${pick(collections)}/${some(tags, 2, 4).join('+')}`),
      either: [...cross(collections, tags, (c, t) => `${c}/${t}`), ...products.map((p) => pick(collections) + p)],
      pages: [...collections, ...products],
      unseen: ['/collections/new-in', `${collections[0]}?page=2`, '/products/new-mug'],
      listed: true,
    };
  }),
  scenario('a few hundred filters as dashed segments in any order', 'constant', () => {
    const options = {
      cuisine: coins(5),
      diet: words('vegan halal keto'),
      course: words('starter main sweet'),
      minutes: [15, 30, 60],
    };
    return {
      trap: draw(420, () => `/cook/${facets(options, some, '-').join('/')}/`),
      either: Object.entries(options).flatMap(([key, values]) => values.map((v) => `/cook/${key}-${v}/`)),
      pages: ['/cook/', ...range(2, 6).map((n) => `/cook/page/${n}/`), ...under('/cook/', 60, '/')],
      unseen: ['/cook/page/7/', '/cook/dietary-notes/', '/cook/plum-tart/'],
    };
  }),
  scenario('a ColdFusion session in two keys', 'random', () => {
    const pages = [...under('/', 12, '.cfm'), ...range(1, 40).map((n) => `/detail.cfm?item=${n}`)];
    const sessions = times(420, (i) => `CFID=${8810000 + i * 3}&CFTOKEN=${int(1e7, 99999999)}`);
    return {
      trap: sessions.flatMap((s) => some(pages, 1, 7).map((p) => `${p}${p.includes('?') ? '&' : '?'}${s}`)),
      pages,
      unseen: ['/detail.cfm?item=41', '/index.cfm'],
    };
  }),
  scenario('a small shop with a fresh session id on each of 300 requests', 'rich', () => {
    const pages = [
      ...range(21, 24).map((n) => `/catalog/index.php?cPath=${n}`),
      ...range(1, 14).map((n) => `/catalog/product_info.php?products_id=${n}`),
    ];
    return {
      trap: times(300, () => `${pick(pages)}&osCsid=${token(26, 'abcdefghijklmnopqrstuv0123456789')}`),
      trapSize: copyOf((path) => path.split('&')[0]),
      pages,
      unseen: ['/catalog/product_info.php?products_id=15', '/catalog/index.php'],
      listed: true,
    };
  }),
  scenario('a session id as a named pair of segments at the end', 'sized', () => {
    const pages = under('/butik/', 35, '/');
    return {
      trap: times(320, () => hex(26)).flatMap((id) => some(pages, 1, 6).map((p) => `${p}sess/${id}/`)),
      trapSize: copyOf((path) => path.split('sess/')[0]),
      pages,
      unseen: ['/butik/sessel/', `${pages[0]}omdomen/`],
    };
  }),
  scenario('Trac wiki versions and diffs, beside tickets', 'rich', () => {
    const pages = slugs(35).map((s) => `/wiki/${s.split('-').map(capital).join('')}`);
    const history = (p) =>
      range(2, int(4, 40)).flatMap((v) => [
        `${p}?version=${v}`,
        `${p}?action=diff&version=${v}`,
        ...(chance(0.4) ? [`${p}?action=diff&version=${v}&old_version=${int(1, v - 1)}`] : []),
      ]);
    return {
      // Numbered from one on each page, versions cannot be told from a list's pages, so they are only named.
      either: [...pages.flatMap(history), ...pages.flatMap((p) => [`${p}?action=history`, `${p}?format=txt`])],
      trapSize: (path) => (path.includes('diff') ? int(7000, 12000) : ownSize(bare(path)) - int(0, 1500)),
      pages: [...pages, ...range(1, 300).map((n) => `/ticket/${n}`)],
      unseen: ['/wiki/WikiStart', '/ticket/301', '/download?version=4'],
    };
  }),
  scenario('wiki revisions and comparisons in the path', 'sized', () => {
    const pages = slugs(24).map((s) => `/handbook/${title(s)}`);
    const history = (p) => {
      const revisions = times(int(6, 12), () => hex(40));
      return [...revisions.map((r) => `${p}/revision/${r}`), ...pairs(revisions, (a, b) => `${p}/compare/${a}...${b}`)];
    };
    return {
      trap: pages.flatMap(history),
      trapSize: (path) =>
        path.includes('/compare/') ? int(6000, 9000) : ownSize(path.split('/revision/')[0]) - int(0, 800),
      either: pages.map((p) => `${p}/history`),
      pages: [...pages, ...some(pages, 6).map((p) => `${p}/Examples`)],
      unseen: ['/handbook/Home', `${pages[0]}/Appendix`, '/handbook/compare-editions'],
    };
  }),
  scenario('a tiny MediaWiki whose articles have short addresses', 'rich', () => {
    const titles = slugs(10).map(title);
    const history = (t) =>
      draw(int(9, 15), () => int(100, 4000)).flatMap((id) =>
        ['', 'diff=prev&', 'diff=cur&'].map((d) => `/w/index.php?title=${t}&${d}oldid=${id}`),
      );
    return {
      trap: titles.flatMap(history),
      trapSize: (path) => ownSize(`/wiki/${path.split(/[=&]/)[1]}`) + int(200, 2500),
      either: cross(titles, words('history edit info'), (t, a) => `/w/index.php?title=${t}&action=${a}`),
      pages: [...titles.map((t) => `/wiki/${t}`), '/w/load.php?lang=en&modules=site.styles&only=styles&skin=vector'],
      unseen: ['/wiki/Main_Page', '/w/images/a/ab/Plan.png'],
      listed: titles.map((t) => `/wiki/${t}`),
    };
  }),
  scenario('a sidebar calendar that steps the month on every page', 'sized', () => {
    const pages = under('/parish/', 30, '/');
    const month = (low, high) => `${pick(pages)}?yr=${int(low, high)}&month=${int(1, 12)}&dy=&cid=mini`;
    return {
      trap: draw(3000, () => (chance(0.5) ? month(1930, 2015) : month(2031, 2120))),
      either: draw(220, () => month(2016, 2030)),
      trapSize: copyOf(bare),
      pages: [...pages, ...range(1, 45).map((id) => `/parish/event/?mc_id=${id}`)],
      unseen: ['/parish/choir/', '/parish/event/?mc_id=46'],
    };
  }),
  scenario('one crawler walks thirty years of empty months', 'sized', () => {
    const months = (from, to) => cross(range(from, to), range(1, 12), (y, m) => `/whats-on/month/${y}-${pad(m)}/`);
    return {
      trap: months(2029, 2058),
      either: months(2026, 2028),
      trapSize: (path) => (path < '/whats-on/month/2027-06' ? ownSize(path) + 14200 : emptySize()),
      pages: ['/whats-on/', ...under('/whats-on/', 25, '/')],
      unseen: ['/whats-on/monthly-market/', '/whats-on/2030-vision/'],
    };
  }),
  scenario('a Joomla calendar by day, week and month, on the script that serves the articles', 'rich', () => {
    const view = (offset) => {
      const [y, m, d] = day(offset).split('-');
      return `/index.php?option=com_jevents&task=${pick(words('day.listevents week.listevents month.calendar'))}&year=${y}&month=${m}&day=${d}&Itemid=118`;
    };
    return {
      trap: draw(3200, () => view(pick([-1, 1]) * int(2500, 30000))),
      either: draw(150, () => view(int(-400, 400))),
      trapSize: emptySize,
      pages: [
        ...range(1, 200).map((id) => `/index.php?option=com_content&view=article&id=${id}&Itemid=${101 + (id % 5)}`),
        ...range(1, 60).map((id) => `/index.php?option=com_jevents&task=icalrepeat.detail&evid=${id}&Itemid=118`),
      ],
      unseen: [
        '/index.php?option=com_jevents&task=icalrepeat.detail&evid=61&Itemid=118',
        '/index.php?option=com_contact&view=contact&id=1&Itemid=118',
      ],
    };
  }),
  scenario('four traps of different kinds and sizes in one log', 'rich', () => {
    const options = {
      make: coins(8),
      fuel: words('petrol diesel electric'),
      doors: [3, 5],
      order: words('price age miles'),
    };
    const tags = some(NOUNS, 12);
    const topics = range(1, 40).map((t) => `/club/thread.php?t=${t}`);
    return {
      trap: [
        ...draw(2200, () => `/cars?${facets(options).join('&')}`),
        ...draw(400, () => `/magazine?about=${some(tags, 2, 4).join(',')}`),
        ...times(600, () => `${pick(topics)}&s=${hex(32)}`),
        ...range(110, 600).map((n) => `/meets?week=${day(n * 7)}`),
      ],
      either: [
        ...singles('/cars', options),
        ...singles('/magazine', { about: tags }),
        ...range(-10, 109).map((n) => `/meets?week=${day(n * 7)}`),
      ],
      trapSize: (path) =>
        path.startsWith('/meets')
          ? emptySize()
          : path.startsWith('/club')
            ? ownSize(path.split('&')[0])
            : 20000 + (ownSize(path) % 15000),
      pages: [
        '/cars',
        '/magazine',
        '/meets',
        ...topics,
        ...range(1, 200).map((id) => `/cars/${id}`),
        ...range(2, 9).map((n) => `/magazine?page=${n}`),
      ],
      unseen: ['/club/thread.php?t=41', '/club/thread.php?t=3&start=20', '/magazine?page=10', '/cars?page=2'],
    };
  }),
  scenario('a large dense product where the page number always comes first', 'random', () => {
    const options = {
      wood: coins(6),
      room: words('hall bed bath lounge'),
      price: words('0-99 100-249 250-999'),
      dir: words('asc desc'),
      per: [24, 48],
    };
    const filters = product(options).filter((l) => l.length);
    return {
      trap: cross(range(1, 5), several(filters), (n, l) => `/furniture?page=${n}&${l.join('&')}`),
      either: cross(
        range(1, 5),
        filters.filter((l) => l.length === 1),
        (n, l) => `/furniture?page=${n}&${l}`,
      ),
      pages: [...range(1, 14).map((n) => `/furniture?page=${n}`), ...under('/furniture/', 150)],
      unseen: ['/furniture', '/furniture?page=15'],
    };
  }),
  scenario('filters whose links always carry every key, most of them empty', 'sized', () => {
    const options = {
      ort: coins(12),
      typ: words('haus wohnung buero'),
      zimmer: range(1, 5),
      miete: [500, 800, 1200],
      sortierung: words('neu preis flaeche'),
    };
    const query = (keys) =>
      Object.keys(options)
        .map((key) => `${key}=${keys.includes(key) ? pick(options[key]) : ''}`)
        .join('&');
    return {
      trap: draw(2400, () => `/immobilien.php?${query(some(Object.keys(options), 2, 5))}`),
      trapSize: (path) => (chance(0.7) ? emptySize() : 14200 + 1300 * (1 + (ownSize(path) % 9))),
      either: draw(60, () => `/immobilien.php?${query(some(Object.keys(options), 1))}`),
      pages: ['/immobilien.php', ...range(700, 790).map((id) => `/immobilien.php?expose=${id}`)],
      unseen: ['/immobilien.php?expose=791'],
      listed: true,
    };
  }),
];

// Real pages in or beside a real trap. The trap is in `either`: these cases judge only what stays open.
const neighbours = [
  scenario('a key that filters one page and names the page on another', 'sized', () => {
    const makers = coins(150);
    const options = { maker: makers.slice(0, 12), finish: COLOURS, watts: [5, 9, 12, 20], order: words('up down') };
    return {
      either: draw(2200, () => `/store/list.php?${facets(options).join('&')}`),
      pages: [
        '/store/list.php',
        ...makers.map((m) => `/store/profile.php?maker=${m}`),
        ...range(1, 200).map((n) => `/store/lamp.php?no=${n}&maker=${makers[n % 150]}`),
      ],
      unseen: ['/store/profile.php?maker=newco', '/store/lamp.php?no=201&maker=newco'],
    };
  }),
  scenario('a session key that ends other keys, and is a story number elsewhere', 'rich', () => {
    const pages = under('/', 30, '.php');
    return {
      either: times(2000, () => `${pick(pages)}?sid=${hex(32)}`),
      trapSize: copyOf(bare),
      pages: [
        ...pages,
        ...range(1, 150).map((n) => `/news.php?newsid=${n}`),
        ...range(1, 40).map((n) => `/school.php?classid=${n}`),
        ...range(1, 200).map((n) => `/modules.php?name=News&file=article&sid=${n}`),
        ...range(1, 60).map((n) => `/article.php?sid=${n}`),
      ],
      unseen: ['/news.php?newsid=151', '/modules.php?name=News&file=article&sid=201', '/article.php?sid=61'],
    };
  }),
  scenario('chosen filter pairs in the sitemap, some never crawled', 'constant', () => {
    const options = {
      region: coins(10),
      style: words('villa cabin flat farm'),
      sleeps: [2, 4, 6, 8],
      order: words('price rating'),
    };
    const chosen = shuffle(cross(options.region, options.style, (r, s) => `/stays?region=${r}&style=${s}`));
    const listed = chosen.slice(0, 24);
    return {
      either: without(
        draw(2600, () => `/stays?${facets(options).join('&')}`),
        listed,
      ),
      pages: ['/stays', ...listed.slice(0, 12)],
      unseen: listed.slice(12),
      listed: ['/stays', ...listed],
    };
  }),
  scenario('five variants of a trap that visitors reach from search and AI answers', 'sized', () => {
    const tags = some(NOUNS, 15);
    const variants = draw(2400, () => `/patterns?with=${some(tags, 2, 5).join('%2C')}`);
    const landings = some(variants, 5);
    return {
      either: without(variants, landings),
      pages: ['/patterns', ...landings, ...under('/patterns/', 60)],
      extra: landings.map((path, i) => visit(path, i % 2 ? 'https://chatgpt.com/' : 'https://www.google.com/')),
    };
  }),
  scenario('articles with a plus in their name, under the folder of joined tags', 'sized', () => {
    const tags = some(NOUNS, 14);
    const articles = draw(120, () => `/learn/article/${coin()}+${coin()}+${coin()}`);
    return {
      either: draw(2000, () => `/learn/${some(tags, 2, 5).join('+')}`),
      pages: ['/learn/', ...tags.map((t) => `/learn/${t}`), '/learn/c++', ...articles],
      listed: ['/learn/', '/learn/c++'],
      unseen: ['/learn/article/a+new+lesson'],
    };
  }),
  scenario('events that live under the days of an endless calendar', 'sized', () => {
    const folder = (n) => `/diary/${day(n).replaceAll('-', '/')}/`;
    return {
      either: range(-600, 3600).map(folder),
      trapSize: emptySize,
      pages: ['/diary/', ...times(160, () => `${folder(int(-600, 300))}${slug()}/`)],
      unseen: [`${folder(45)}winter-concert/`, `${folder(420)}jubilee/`],
    };
  }),
  scenario('events that carry the date key of an endless calendar', 'rich', () => ({
    either: range(-200, 3600).map((n) => `/cal.php?date=${day(n * 2)}`),
    trapSize: emptySize,
    pages: ['/cal.php', ...range(1, 180).map((id) => `/cal.php?date=${day(int(-300, 200))}&entry=${id}`)],
    unseen: [`/cal.php?date=${day(30)}&entry=181`],
  })),
  scenario('a news archive on the same key as an endless calendar', 'sized', () => ({
    either: cross(range(1900, 2150), range(1, 12), (y, m) => `/index.php?mod=planner&ym=${y}${pad(m)}`),
    trapSize: emptySize,
    pages: [
      ...cross(range(2012, 2026), range(1, 12), (y, m) => `/index.php?mod=news&ym=${y}${pad(m)}`),
      ...range(1, 200).map((n) => `/index.php?mod=news&story=${n}`),
    ],
    unseen: ['/index.php?mod=news&ym=202701', '/index.php?mod=news&story=201'],
  })),
  scenario('campaign links and two-key paging on the page that has the filters', 'rich', () => {
    const options = { grape: coins(8), land: coins(7), body: words('light medium full'), by: words('price score') };
    return {
      either: draw(2400, () => `/wine?${facets(options).join('&')}`),
      pages: [
        '/wine',
        ...range(2, 40).map((n) => `/wine?page=${n}&size=24`),
        ...cross(
          words('newsletter partner chatgpt.com'),
          some(NOUNS, 4),
          (s, c) => `/wine?utm_source=${s}&utm_campaign=${c}`,
        ),
      ],
      unseen: ['/wine?page=41&size=24', '/wine?utm_source=radio&utm_campaign=spring', '/wine?page=2'],
    };
  }),
  scenario('products on the filtered script, named with one of its filter keys', 'sized', () => {
    const options = { dept: range(1, 8), tone: COLOURS, fabric: coins(6), order: words('az za price') };
    return {
      either: draw(2600, () => `/shop.asp?${facets(options).join('&')}`),
      pages: ['/shop.asp', ...range(1000, 1349).map((id) => `/shop.asp?dept=${(id % 8) + 1}&item=${id}`)],
      unseen: ['/shop.asp?dept=3&item=1354'],
    };
  }),
  scenario('products under a folder that also starts filter paths', 'rich', () => {
    const options = {
      brand: coins(9),
      colour: COLOURS,
      width: words('narrow regular wide'),
      heel: words('flat low high'),
    };
    const products = times(220, (i) => `/boots/brand/${pick(options.brand)}/${slug()}-${4000 + i}.html`);
    return {
      either: draw(2600, () => `/boots/${facets(options, some, '/').join('/')}`),
      pages: ['/boots', ...products],
      unseen: [`/boots/brand/${options.brand[0]}/new-walker-4300.html`],
    };
  }),
  scenario('wiki articles and files whose addresses resemble the revision keys', 'sized', () => {
    const pages = slugs(40).map((s) => `/doku.php?id=${s}`);
    return {
      either: pages.flatMap((p) =>
        times(18, () => int(1.5e9, 1.79e9)).flatMap((rev) => [`${p}&rev=${rev}`, `${p}&rev=${rev}&do=diff`]),
      ),
      trapSize: (path) => ownSize(path.split('&')[0]) + int(-600, 600),
      pages: [
        ...pages,
        ...words('diff rev review tools:diff revision_policy').map((id) => `/doku.php?id=${id}`),
        ...coins(90).map((b) => `/boards.php?model=${b}&rev=${pick(words('a b c'))}`),
        ...coins(30).map((w) => `/doku.php?id=glossary&abbrev=${w}`),
        '/lib/tpl/site/script.js?v=3&rev=1790000000',
      ],
      unseen: ['/doku.php?id=differences', '/boards.php?model=nova&rev=a', '/doku.php?id=glossary&abbrev=ram'],
    };
  }),
  scenario('one folder where three lists have filters and the rest are tables of records', 'sized', () => {
    const options = { k: coins(7), m: COLOURS, z: range(1, 6), o: words('a d') };
    const lists = under('/data/', 12);
    return {
      either: draw(2400, () => `${pick(lists.slice(0, 3))}?${facets(options).join('&')}`),
      pages: [...lists, ...lists.slice(3).flatMap((l) => draw(50, () => `${l}?row=${int(1, 90000)}&lang=en`))],
      unseen: [`${lists[5]}?row=90001&lang=en`, `${lists[0]}?page=2`],
    };
  }),
  scenario('a token that is a session on most pages and the document on one', 'sized', () => {
    const pages = under('/office/', 25, '.do');
    return {
      either: times(2000, () => `${pick(pages)}?t=${hex(32)}`),
      trapSize: copyOf(bare),
      pages: [...pages, ...times(300, () => `/office/notice.do?t=${hex(32)}`)],
      listed: true,
      unseen: [`/office/notice.do?t=${hex(32)}`],
    };
  }),
];

const lookalikes = [
  scenario('league tables by season, division and round', 'sized', () => ({
    pages: range(2008, 2026).flatMap((y) => [
      `/results?season=${y}`,
      ...range(1, 4).flatMap((d) => [
        `/results?season=${y}&division=${d}`,
        ...range(1, 30).map((r) => `/results?season=${y}&division=${d}&round=${r}`),
      ]),
    ]),
    unseen: ['/results?season=2027&division=1&round=1'],
  })),
  scenario('category paths joined in one value, always parent first', 'random', () => {
    let id = 0;
    const tree = (path, depth) => [
      path,
      ...(depth ? times(int(3, 6), () => tree(`${path}_${++id}`, depth - 1)).flat() : []),
    ];
    return {
      pages: times(9, () => tree(String(++id), 3))
        .flat()
        .map((p) => `/index.php?main_page=index&cPath=${p}`),
      unseen: ['/index.php?main_page=index&cPath=1_2_9000'],
    };
  }),
  scenario('articles that each carry their own tags in the address', 'constant', () => {
    const tags = some(NOUNS, 14);
    return {
      pages: range(1, 1400).map((id) => `/story?tags=${some(tags, 2, 4).join(',')}&n=${id}`),
      unseen: [`/story?tags=${tags[0]},${tags[1]}&n=1401`],
    };
  }),
  scenario('threads whose keys come in either order, each page once', 'rich', () => ({
    pages: range(1, 700).flatMap((t) =>
      times(
        int(1, 4),
        (i) => `/showthread.php?${shuffle([`t=${t}`, `f=${(t % 9) + 1}`, ...(i ? [`page=${i + 1}`] : [])]).join('&')}`,
      ),
    ),
    unseen: ['/showthread.php?f=2&t=703', '/showthread.php?page=2&t=703&f=2'],
  })),
  scenario('catalogue numbers that read as dates centuries ahead', 'sized', () => ({
    pages: draw(1800, () => `/spares/${int(2030, 9899)}-${pad(int(1, 40))}-${pad(int(1, 99))}`),
    unseen: ['/spares/2044-03-12'],
  })),
  scenario('hourly bulletins named by their Unix time, all in the past', 'sized', () => ({
    pages: ['/bulletin', ...range(1, 2000).map((n) => `/bulletin?at=${1796083200 - n * 3600 + int(0, 240)}`)],
    unseen: ['/bulletin?at=1796086800'],
  })),
  scenario('a few long books, each with hundreds of numbered leaves', 'rich', () => {
    const books = under('/reader/', 8);
    return {
      pages: books.flatMap((b) => [b, ...range(2, int(180, 400)).map((n) => `${b}?seq=${n}&view=text`)]),
      unseen: [`${books[0]}?seq=401&view=text`],
    };
  }),
  scenario('paging by an opaque cursor through a few lists', 'sized', () => {
    const lists = under('/feeds/', 4);
    const pages = lists.flatMap((l) => [l, ...times(150, () => `${l}?after=${token(22)}`)]);
    return {
      pages: [...pages, ...under('/posts/', 900)],
      listed: some(pages, 40),
      unseen: [`${lists[0]}?after=${token(22)}`],
    };
  }),
  scenario('attachments stored under their hash, with a few common file names', 'sized', () => ({
    pages: times(
      1600,
      () => `/uploads/${hex(32)}/${pick(words('report.pdf minutes.pdf agenda.pdf index.html budget.html'))}`,
    ),
    unseen: [`/uploads/${hex(32)}/index.html`, `/uploads/${hex(32)}/report.pdf`],
  })),
  scenario('word pages for each pair of languages, in both directions', 'rich', () => {
    const directions = pairs(LANGUAGES.slice(0, 6), (a, b) => `from=${a}&to=${b}`);
    return {
      pages: ['/translate', ...unique(coins(1900).map((w) => `/translate?${pick(directions)}&word=${w}`))],
      unseen: ['/translate?from=de&to=en&word=haus'],
    };
  }),
];

export const cases = [...traps, ...neighbours, ...lookalikes];
