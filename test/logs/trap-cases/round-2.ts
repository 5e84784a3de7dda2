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
  ordered,
  ownSize,
  pad,
  pairs,
  pick,
  range,
  SIZES,
  scenario,
  slugs,
  some,
  times,
  token,
  under,
  uuid,
  visit,
  words,
} from './support.ts';

const traps = [
  scenario('Shopify filters and sorting on collections', 'rich', () => {
    const collections = under('/collections/', 12);
    const filters = [
      ...COLOURS.map((c) => `filter.v.option.color=${capital(c)}`),
      ...SIZES.map((s) => `filter.v.option.size=${s}`),
      'filter.v.availability=1',
    ];
    const sort = () => (chance(0.5) ? `&sort_by=${pick(words('price-ascending best-selling title-descending'))}` : '');
    const products = under('/products/', 180);
    return {
      trap: draw(3000, () => `${pick(collections)}?${ordered(filters, 2, 4).join('&')}${sort()}`),
      pages: [
        ...collections,
        ...collections.map((c) => `${c}?page=2`),
        ...products,
        ...some(products, 90).map((p) => `${p}?variant=${int(4e13, 5e13)}`),
      ],
      unseen: ['/collections/sale', '/collections/water-filters', `${collections[0]}?page=3`],
      listed: [...collections, ...products],
    };
  }),
  scenario('OpenCart sorting and filters, with products on the same script', 'sized', () => {
    const categories = range(20, 31).map((n) => `/index.php?route=product/category&path=${n}`);
    const options = {
      sort: words('p.price pd.name rating p.model'),
      order: words('ASC DESC'),
      limit: [25, 50, 75, 100],
    };
    return {
      trap: draw(
        2600,
        () => `${pick(categories)}&filter=${some(range(1, 12), 1, 4).join(',')}&${facets(options).join('&')}`,
      ),
      pages: [
        ...categories,
        ...categories.map((c) => `${c}&page=2`),
        ...range(40, 340).map((id) => `/index.php?route=product/product&path=${20 + (id % 12)}&product_id=${id}`),
      ],
      unseen: ['/index.php?route=product/category&path=40', '/index.php?route=product/product&product_id=999'],
    };
  }),
  scenario('library facets with bracketed keys', 'rich', () => {
    const values = Object.entries({
      format: words('Book Map Score Film'),
      language: LANGUAGES,
      subject: NOUNS.slice(0, 20),
    }).flatMap(([key, list]) => list.map((v) => `${enc(`f[${key}_ssim][]`)}=${v}`));
    return {
      trap: draw(3500, () => `/catalog?${ordered(values, 2, 5).join('&')}${chance(0.3) ? `&page=${int(2, 5)}` : ''}`),
      trapStatus: () => (chance(0.2) ? 503 : 200),
      pages: [
        '/catalog',
        ...range(2, 20).map((n) => `/catalog?page=${n}`),
        ...times(400, () => `/catalog/${token(9, 'bcdfghjk0123456789')}`),
      ],
      unseen: ['/catalog/bc123df45', '/catalog?page=21'],
    };
  }),
  scenario('facets spread thinly over hundreds of pages', 'random', () => {
    const pages = times(250, () => `/entities/person/${uuid()}`);
    const options = {
      'f.subject': NOUNS.slice(0, 10).map((n) => `${n},equals`),
      'f.type': words('article,equals thesis,equals'),
      'spc.sf': words('title date score'),
      'spc.sd': words('ASC DESC'),
    };
    return {
      trap: draw(4000, () => `${pick(pages)}?${facets(options).join('&')}`),
      pages,
      unseen: [`/entities/person/${uuid()}`],
    };
  }),
  scenario('checkboxes, each with a key of its own', 'constant', () => {
    const boxes = words('wifi basen parking sauna ogrod balkon kominek winda taras pralka rowery zwierzeta');
    return {
      trap: draw(
        1800,
        () =>
          `/noclegi?${ordered(boxes, 2, 7)
            .map((b) => `${b}=1`)
            .join('&')}`,
      ),
      pages: ['/noclegi', ...range(1, 150).map((id) => `/noclegi?obiekt=${id}`)],
      unseen: ['/noclegi?obiekt=151', '/noclegi/regulamin'],
    };
  }),
  scenario('filters on the home page, beside posts by id', 'rich', () => {
    const options = {
      _tipo: coins(6),
      _zona: coins(10),
      _prezzo: words('0-50 50-100 100-200'),
      _ordine: words('su giu'),
    };
    return {
      trap: draw(2200, () => `/?${facets(options).join('&')}`),
      pages: [
        ...range(100, 400).map((id) => `/?p=${id}`),
        ...range(1, 9).map((id) => `/?cat=${id}`),
        ...range(2, 12).map((n) => `/?paged=${n}`),
      ],
      unseen: ['/?p=401', '/?page_id=2', '/?utm_source=chatgpt.com'],
    };
  }),
  scenario('Cyrillic values joined by pipes', 'random', () => {
    const values = words('хлопок лён шерсть шёлк бархат атлас фетр джинса твид сатин ситец драп');
    return {
      trap: draw(1600, () => `/tkani/?vid=${enc(some(values, 2, 5).join('|'))}`),
      pages: ['/tkani/', ...values.map((v) => `/tkani/?vid=${enc(v)}`), ...under('/tkani/', 70, '/')],
      unseen: ['/tkani/novinka/'],
      listed: true,
    };
  }),
  scenario('Bitrix filters in the path, in fixed order', 'sized', () => {
    const sections = under('/catalog/', 6, '/');
    const options = { tsvet: COLOURS, razmer: SIZES, brend: coins(8) };
    const filter = () =>
      ordered(Object.keys(options), 2, 3)
        .map((key) => `${key}-is-${ordered(options[key], 1, 3).join('-or-')}`)
        .join('/');
    return {
      trap: draw(2800, () => `${pick(sections)}filter/${filter()}/apply/`),
      pages: sections.flatMap((s) => [s, ...under(s, 30, '/')]),
      unseen: [`${sections[0]}filter-cartridge/`, '/catalog/new-section/'],
    };
  }),
  scenario('named path parameters with colons', 'constant', () => {
    const options = {
      ordem: words('nome data preco'),
      sentido: words('asc desc'),
      limite: [10, 20, 50],
      cor: COLOURS,
      loja: range(1, 8),
    };
    return {
      trap: draw(1700, () => `/artigos/index/${facets(options, some, ':').join('/')}`),
      pages: ['/artigos/index', ...range(1, 160).map((id) => `/artigos/view/${id}`)],
      unseen: ['/artigos/view/161', '/artigos'],
    };
  }),
  scenario('a comparison list that grows by one id at each link', 'sized', () => {
    const ids = range(301, 340);
    return {
      trap: draw(2400, () => `/vergelijk?lijst=${some(ids, 3, 8).join('-')}`),
      trapSize: (path) => 12000 + 2100 * path.split('-').length + int(0, 200),
      pages: ['/vergelijk', ...ids.map((id) => `/toestel?nr=${id}`)],
      unseen: ['/toestel?nr=341', '/vergelijkingen'],
    };
  }),
  scenario('a cookieless session id as the first segment', 'sized', () => {
    const pages = under('/', 45, '.aspx');
    return {
      trap: times(450, () => token(24, 'abcdefghijklmnopqrstuvwxyz012345')).flatMap((id) =>
        some(pages, 1, 6).map((path) => `/(S(${id}))${path}`),
      ),
      trapSize: copyOf((path) => path.split('))')[1]),
      pages,
      unseen: ['/default.aspx', '/Services.aspx'],
    };
  }),
  scenario('a session id before the id of the page', 'random', () => {
    const ids = range(1, 90);
    return {
      trap: times(500, () => token(20)).flatMap((id) => some(ids, 2, 6).map((n) => `/ficha.php?uq=${id}&art=${n}`)),
      pages: ids.map((n) => `/ficha.php?art=${n}`),
      unseen: ['/ficha.php?art=91'],
      listed: true,
    };
  }),
  scenario('a timestamp added to every link', 'rich', () => {
    const pages = under('/clubs/', 40);
    return {
      trap: times(2400, (i) => `${pick(pages)}?nc=${1796083200000 + i * 35000 + int(0, 999)}`),
      trapSize: copyOf(bare),
      pages,
      unseen: ['/clubs/chess', '/assets/site.js?nc=1796083200000'],
    };
  }),
  scenario('MoinMoin diffs between every pair of revisions', 'constant', () => {
    const pages = slugs(30).map((s) => `/wiki/${s.split('-').map(capital).join('')}`);
    return {
      trap: pages.flatMap((page) => pairs(range(1, int(5, 13)), (a, b) => `${page}?action=diff&rev1=${a}&rev2=${b}`)),
      either: cross(pages, words('info raw print'), (page, action) => `${page}?action=${action}`),
      pages,
      unseen: ['/wiki/FrontPage', '/wiki/DiffTools'],
    };
  }),
  scenario('recent changes with every option, on a German wiki', 'rich', () => {
    const titles = coins(120).map(capital);
    const options = {
      days: [1, 3, 7, 14, 30],
      limit: [50, 100, 250, 500],
      hidebots: [0, 1],
      hideminor: [0, 1],
      hideanons: [0, 1],
      from: times(30, () => `202612010${int(0, 9)}${int(10, 59)}${int(10, 59)}`),
    };
    return {
      trap: draw(3200, () => `/w/index.php?title=Spezial:Letzte_%C3%84nderungen&${facets(options).join('&')}`),
      pages: [
        ...titles.map((t) => `/wiki/${t}`),
        ...some(titles, 15).map((t) => `/w/index.php?title=Kategorie:Orte&pagefrom=${t}`),
        '/w/load.php?lang=de&modules=startup&only=scripts',
      ],
      unseen: ['/wiki/Hauptseite', '/w/index.php?title=Hauptseite'],
    };
  }),
  scenario('cgit trees at every commit', 'sized', () => {
    const files = under('/git/engine.git/tree/lib/', 40, '.py');
    const commits = times(120, () => hex(40));
    return {
      trap: draw(3500, () => `${pick(files)}?${chance(0.4) ? 'h=stable&' : ''}id=${pick(commits)}`),
      trapSize: (path) => ownSize(bare(path)) + 60 * int(0, 5),
      either: some(commits, 50).map((id) => `/git/engine.git/commit/?id=${id}`),
      pages: [
        '/git/engine.git/',
        '/git/engine.git/about/',
        ...files,
        ...range(1, 80).map((id) => `/bugs/show.cgi?id=${id}`),
      ],
      unseen: ['/git/engine.git/tree/README', '/bugs/show.cgi?id=81'],
    };
  }),
  scenario('room bookings by day, far into the past and future', 'random', () => ({
    trap: draw(
      3000,
      () =>
        `/tilat/varaus.php?tila=${int(1, 6)}&pvm=${day(pick([-1, 1]) * int(4000, 45000))
          .split('-')
          .reverse()
          .join('.')}`,
    ),
    either: range(-20, 40).map((n) => `/tilat/varaus.php?tila=1&pvm=${day(n).split('-').reverse().join('.')}`),
    pages: ['/tilat/varaus.php', ...range(1, 6).map((n) => `/tilat/varaus.php?tila=${n}`)],
    unseen: ['/tilat/varaus.php?tila=7', '/tilat/hinnat.php'],
  })),
  scenario('a calendar that steps by Unix time, with events on the same script', 'sized', () => ({
    trap: range(14, 1500).flatMap((n) =>
      some(words('month day'), 1, 2).map((view) => `/calendar/view.php?view=${view}&time=${1796083200 + n * 2592000}`),
    ),
    trapSize: emptySize,
    pages: [
      '/calendar/view.php',
      ...range(1, 70).map((id) => `/calendar/view.php?event=${id}`),
      ...range(2, 90).map((id) => `/course/view.php?id=${id}`),
    ],
    unseen: ['/calendar/view.php?event=71'],
  })),
  scenario('a calendar by year and month in the path, beside a news archive', 'constant', () => ({
    trap: cross([...range(1890, 1989), ...range(2031, 2160)], range(1, 12), (y, m) => `/agenda/${y}/${pad(m)}`),
    either: cross(range(2020, 2030), range(1, 12), (y, m) => `/agenda/${y}/${pad(m)}`),
    pages: [
      '/agenda',
      ...under('/agenda/sortie/', 40),
      ...cross(range(2015, 2026), range(1, 12), (y, m) => `/actualites/${y}/${pad(m)}`),
    ],
    unseen: ['/agenda/sortie/concert', '/actualites/2027/01'],
  })),
  scenario('a query that gains an escaped ampersand at each link', 'sized', () => {
    const lists = words('/bestsellers /offers /new-in');
    const residue = (depth) => times(depth, (i) => `amp%${'25'.repeat(depth - i - 1)}3Bp=${int(2, 4)}`).join('&');
    return {
      trap: draw(2000, () => `${pick(lists)}?${residue(int(2, 7))}&p=${int(2, 4)}`),
      trapSize: copyOf((path) => `${bare(path)}?p=${path.at(-1)}`),
      pages: [...lists, ...cross(lists, range(2, 4), (l, n) => `${l}?p=${n}`), ...under('/coffee/', 60)],
      unseen: ['/offers?p=5'],
    };
  }),
  scenario('path info after a script, grown by relative links', 'rich', () => {
    const pages = under('/', 20, '.php');
    const tail = () => times(int(2, 7), () => pick(words('images css news staff'))).join('/');
    return {
      trap: draw(2500, () => `/index.php/${tail()}${pick(pages)}`),
      trapSize: copyOf(() => '/index.php'),
      pages: ['/index.php', ...pages, ...under('/news/', 50), ...under('/images/', 30, '.jpg')],
      unseen: ['/news/latest', '/staff/directory', '/index.php?page=2'],
      listed: true,
    };
  }),
  scenario('a small trap in a large healthy site', 'rich', () => {
    const options = { fag: coins(7), sted: coins(8), tid: words('heltid deltid'), sorter: words('ny frist') };
    return {
      trap: draw(900, () => `/stillinger?${facets(options).join('&')}`),
      pages: [
        '/stillinger',
        ...range(1, 2200).map((id) => `/artikkel?id=${id}`),
        ...under('/stillinger/', 900),
        ...range(2, 30).map((n) => `/stillinger?side=${n}`),
      ],
      unseen: ['/stillinger?side=31', '/artikkel?id=2201'],
    };
  }),
];

const lookalikes = [
  scenario('SMF topics with dotted offsets', 'constant', () => ({
    pages: [
      ...range(1, 800).flatMap((t) => times(int(1, 4), (i) => `/index.php?topic=${t}.${i * 20}`)),
      ...cross(range(1, 12), range(0, 9), (b, n) => `/index.php?board=${b}.${n * 20}`),
    ],
    unseen: ['/index.php?topic=801.0', '/index.php?board=13.0'],
  })),
  scenario('records with semicolons between the keys', 'random', () => ({
    pages: cross(coins(8), range(1, 220), (db, i) => `/cgi-bin/family?b=${db};lang=en;i=${i}`),
    unseen: ['/cgi-bin/family?b=north;lang=en;i=5'],
  })),
  scenario('help articles in every language by query', 'sized', () => ({
    pages: under('/help/', 130).flatMap((path) => [
      path,
      ...[...LANGUAGES, 'zh-CN', 'pt-BR', 'es-419', 'tr', 'uk', 'fi'].map((l) => `${path}?hl=${l}`),
    ]),
    pageSize: (path) => ownSize(bare(path)) + (ownSize(path) % 2500),
    unseen: ['/help/refunds?hl=de'],
  })),
  scenario('exchange rates for every pair', 'rich', () => ({
    pages: [
      '/rates',
      ...pairs(
        draw(45, () => token(3, 'ABCDEGHKLMNPRSUZ')),
        (a, b) => `/rates?from=${a}&to=${b}`,
      ),
    ],
    pageSize: (path) => 31000 + (ownSize(path) % 700),
    unseen: ['/rates?from=EUR&to=JPY'],
  })),
  scenario('head-to-head pages joined by -vs-', 'rich', () => {
    const phones = coins(55);
    return {
      pages: [
        ...phones.map((p) => `/phones/${p}`),
        ...draw(1800, () => `/phones/${ordered(phones, 2, 2).join('-vs-')}`),
      ],
      unseen: [`/phones/${phones[0]}-vs-newone`],
    };
  }),
  scenario('car parts by make, model, year and part', 'random', () => {
    const models = coins(8).flatMap((make) => coins(4).map((model) => `/parts/${make}/${model}`));
    const years = cross(models, range(2012, 2026), (m, y) => `${m}/${y}`);
    return {
      pages: [
        ...models,
        ...years,
        ...draw(2500, () => `${pick(years)}/${pick(words('brakes filters lights wipers belts mirrors'))}`),
      ],
      unseen: [`${models[0]}/2027/brakes`],
    };
  }),
  scenario('numbered laws that look like far years and months', 'sized', () => ({
    pages: range(1850, 2200).flatMap((act) => times(int(2, 12), (i) => `/acts/${act}/${i + 1}`)),
    unseen: ['/acts/2201/1'],
  })),
  scenario('a newspaper archive from the nineteenth century', 'rich', () => ({
    pages: draw(2500, () => `/gazette/${day(-int(38000, 60000)).replaceAll('-', '/')}`),
    unseen: ['/gazette/1850/01/05'],
  })),
  scenario('a journal by volume, issue and page', 'constant', () => ({
    pages: cross(range(1, 40), range(1, 6), (v, n) => `/article.php?vol=${v}&no=${n}`).flatMap((issue) => [
      issue,
      ...times(8, (i) => `${issue}&pg=${i * 12 + int(1, 9)}`),
    ]),
    unseen: ['/article.php?vol=41&no=1&pg=1'],
  })),
  scenario('TYPO3 news with a hash on every link', 'random', () => ({
    pages: range(1, 1500).map(
      (id) =>
        `/aktuell/detail?tx_news_pi1%5Baction%5D=detail&tx_news_pi1%5Bcontroller%5D=News&tx_news_pi1%5Bnews%5D=${id}&cHash=${hex(32)}`,
    ),
    unseen: [
      `/aktuell/detail?tx_news_pi1%5Baction%5D=detail&tx_news_pi1%5Bcontroller%5D=News&tx_news_pi1%5Bnews%5D=1501&cHash=${hex(32)}`,
    ],
  })),
  scenario('map tiles and a JSON API that pages need', 'rich', () => ({
    pages: [
      ...draw(1200, () => `/tiles/${int(10, 14)}/${int(2030, 2070)}/${int(1350, 1380)}.png`),
      ...range(1, 700).map((id) => `/api/places.json?id=${id}&fields=name,hours,photos&locale=en`),
    ],
    unseen: ['/tiles/9/255/170.png', '/api/places.json?id=701&fields=name,hours,photos&locale=en'],
  })),
  scenario('script bundles that join module names', 'sized', () => {
    const modules = NOUNS.slice(0, 14).map((n) => `js/${n}.js`);
    const pages = under('/features/', 200);
    const bundles = draw(500, () => `/min/bundle.js?files=${ordered(modules, 2, 6).join(',')}&v=12`);
    const extra = bundles.map((path) => visit(path, `https://www.example.com${pick(pages)}`));
    return { pages: [...pages, ...bundles], extra, unseen: ['/min/bundle.js?files=js/menu.js,js/river.js&v=12'] };
  }),
  scenario('shared links with click ids', 'rich', () => {
    const stories = under('/stories/', 25);
    const shared = times(700, () => `${pick(stories)}?${pick(words('fbclid gclid srsltid'))}=${token(40)}`);
    return {
      pages: [...stories, ...shared],
      pageSize: copyOf(bare),
      extra: shared.map((path) => ({ ...visit(path), bytes: ownSize(bare(path)) })),
      unseen: [`${stories[0]}?gclid=${token(40)}`],
    };
  }),
  scenario('a dictionary by phrase', 'random', () => ({
    pages: [
      '/define',
      ...draw(2400, () => `/define?q=${chance(0.6) ? coin() : `${coin()}+${pick(words('up out off on in away'))}`}`),
    ],
    unseen: ['/define?q=give+up', '/define?q=zebra'],
  })),
  scenario('source packages whose paths repeat a segment', 'sized', () => ({
    pages: coins(70).flatMap((name) =>
      times(
        25,
        () =>
          `/reference/${name}/latest/${name}/${pick([name, 'core', 'util'])}/${pick(['', `${name}/`, 'core/'])}${capital(coin())}.html`,
      ),
    ),
    unseen: ['/reference/zip/latest/zip/zip/Reader.html'],
  })),
  scenario('downloads behind a signed token', 'constant', () => ({
    pages: range(1, 1300).map((id) => `/download.php?file=${id}&key=${hex(24)}`),
    unseen: [`/download.php?file=1301&key=${hex(24)}`],
  })),
  scenario('colour pages and coordinates', 'constant', () => ({
    pages: [
      ...draw(900, () => `/colour/${hex(6)}`),
      ...draw(900, () => `/summit?at=${(46 + int(0, 9999) / 1e4).toFixed(4)},${(8 + int(0, 9999) / 1e4).toFixed(4)}`),
    ],
    listed: ['/colour/ff0000', '/summit?at=46.5000,8.5000'],
    unseen: ['/colour/ff0000', '/summit?at=46.5000,8.5000'],
  })),
  scenario('a gallery by album, photo and position', 'rich', () => ({
    pages: range(1, 45).flatMap((album) => [
      `/gallery/thumbnails.php?album=${album}`,
      ...times(int(20, 60), (i) => `/gallery/displayimage.php?album=${album}&pid=${album * 100 + i}&pos=${i}`),
    ]),
    pageSize: (path) => 16000 + (ownSize(path) % 300),
    unseen: ['/gallery/displayimage.php?album=46&pid=4600&pos=0'],
  })),
  scenario('a mailing list with bare queries and long message ids', 'random', () => ({
    pages: [
      ...times(
        900,
        () =>
          `/archive/msg/${enc(`${day(-int(1, 5000)).replaceAll('-', '')}${int(1e5, 9e5)}.${token(8)}@example.org`)}`,
      ),
      ...draw(900, () => `/read.php?${int(1, 9)},${int(1000, 90000)}`),
    ],
    unseen: ['/read.php?3,90001', '/archive/msg/new%40example.org'],
  })),
  scenario('timetables between stations, half of them listed', 'sized', () => {
    const pages = pairs(coins(48), (a, b) => `/trains/${a}/${b}/`);
    return { pages, listed: some(pages, 1100), unseen: ['/trains/northgate/southgate/'] };
  }),
  scenario('products with optional context keys, each fetched once', 'rich', () => {
    const context = { cat: range(1, 15), brand: coins(10), lang: ['en'], ref: words('list home related') };
    const pages = range(5000, 6800).map((id) => `/item.asp?${[`sku=${id}`, ...facets(context)].join('&')}`);
    return { pages, unseen: ['/item.asp?sku=7000&cat=3&lang=en', '/item.asp?sku=5000'] };
  }),
  scenario('old addresses that redirect to listed pages', 'rich', () => {
    const pages = under('/recipes/', 900);
    const old = pages.map(
      (_, id) => `/show.php?section=${(id % 9) + 1}&item=${id + 1}&layout=${pick(words('full print'))}`,
    );
    return {
      pages,
      listed: true,
      extra: old.map((path) => ({ path, agent: pick(['Googlebot', 'GPTBot']), status: 301, bytes: 0 })),
      unseen: old,
    };
  }),
];

export const cases = [...traps, ...lookalikes];
