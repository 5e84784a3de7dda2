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
  pairs,
  pick,
  range,
  SIZES,
  scenario,
  slug,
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
  scenario('filters in any order on one page', 'constant', () => {
    const options = { farbe: COLOURS, marke: coins(8), groesse: SIZES, reihung: words('auf ab neu') };
    return {
      trap: draw(2000, () => `/laden/fische?${facets(options).join('&')}`),
      pages: ['/laden/fische', ...under('/laden/fische/', 80)],
      unseen: ['/laden/fische-futter', '/laden/fische/neuer-fisch', '/laden/pflanzen'],
    };
  }),
  scenario('filters in fixed order with nonsense names, beside paging', 'random', () => {
    const options = { zq: range(1, 9), vk: coins(7), mw: range(20, 27), xo: words('a d'), ju: coins(5) };
    return {
      trap: draw(2500, () => `/stock?${facets(options, ordered).join('&')}`),
      pages: ['/stock', ...range(2, 30).map((n) => `/stock?page=${n}`), ...under('/stock/', 120)],
      unseen: ['/stock?page=31', '/stockists'],
    };
  }),
  scenario('tags joined by commas in one value', 'rich', () => {
    const tags = some(NOUNS, 18).map(capital);
    return {
      trap: draw(4000, () => `/templates?tags=${enc(some(tags, 2, 6).join(','))}`),
      either: tags.map((tag) => `/templates?tags=${tag}`),
      pages: ['/templates', ...under('/templates/', 200)],
      unseen: ['/templates/new-one', '/templates?page=2'],
      listed: true,
    };
  }),
  scenario('tags joined by plus in the path, where single tags are pages', 'sized', () => {
    const tags = some(NOUNS, 20);
    return {
      trap: draw(2000, () => `/topics/${some(tags, 2, 5).join('+')}`),
      pages: ['/topics/', ...tags.map((tag) => `/topics/${tag}`)],
      unseen: ['/topics/astronomy', '/journal/notes-on-c++'],
    };
  }),
  scenario('WooCommerce layered navigation on many categories', 'rich', () => {
    const categories = under('/product-category/', 14, '/');
    const filter = (key, values) => `filter_${key}=${some(values, 1, 3).join(',')}&query_type_${key}=or`;
    const query = () =>
      some([filter('colour', COLOURS), filter('size', SIZES), `orderby=${pick(words('price date rating'))}`], 2, 3);
    return {
      trap: draw(3500, () => `${pick(categories)}?${query().join('&')}`),
      pages: [...categories, ...cross(categories, [2, 3], (c, n) => `${c}page/${n}/`), ...under('/product/', 250, '/')],
      unseen: ['/product-category/gifts/', '/product/new-lamp/', `${categories[0]}page/4/`],
      listed: true,
    };
  }),
  scenario('Magento filters with numeric values, beside ?p= paging', 'rich', () => {
    const categories = cross(words('men women kids'), words('tops coats shoes'), (a, b) => `/${a}/${b}.html`);
    const options = {
      climate: range(201, 208),
      color: range(49, 60),
      material: range(140, 152),
      price: words('0-20 20-40 40-60'),
      product_list_order: words('name price'),
    };
    return {
      trap: draw(3000, () => `${pick(categories)}?${facets(options, ordered).join('&')}`),
      pages: [...categories, ...cross(categories, range(2, 6), (c, n) => `${c}?p=${n}`), ...under('/', 200, '.html')],
      unseen: ['/men/hats.html', '/men/tops.html?p=7'],
    };
  }),
  scenario('PrestaShop facets packed into q', 'sized', () => {
    const categories = slugs(6).map((s, i) => `/${i + 3}-${s}`);
    const options = {
      Couleur: words('Rouge Bleu Vert Noir Blanc'),
      Taille: words('S M L XL'),
      Marque: coins(7).map(capital),
    };
    const q = () =>
      ordered(Object.keys(options), 2, 3)
        .map((key) => [key, ...some(options[key], 1, 3)].join('-'))
        .join('/');
    return {
      trap: draw(2500, () => `${pick(categories)}?q=${q()}`),
      pages: [
        ...categories,
        ...categories.map((c) => `${c}?page=2`),
        ...slugs(150).map((s, i) => `/accueil/${i + 20}-${s}.html`),
      ],
      unseen: ['/12-soldes', `${categories[0]}?page=3`],
    };
  }),
  scenario('Drupal facets with indexed keys', 'random', () => {
    const values = cross(words('topic region type'), range(70, 77), (a, b) => `${a}%3A${b}`);
    return {
      trap: draw(
        2200,
        () =>
          `/resources?${some(values, 2, 5)
            .map((v, i) => `f%5B${i}%5D=${v}`)
            .join('&')}`,
      ),
      either: values.map((v) => `/resources?f%5B0%5D=${v}`),
      pages: [
        '/resources',
        ...range(1, 25).map((n) => `/resources?page=${n}`),
        ...range(100, 300).map((n) => `/node/${n}`),
      ],
      unseen: ['/resources?page=26', '/resources/annual-report'],
    };
  }),
  scenario('one key repeated', 'constant', () => {
    const values = coins(16);
    return {
      trap: draw(
        1500,
        () =>
          `/reseptit?${some(values, 2, 5)
            .map((v) => `aine=${v}`)
            .join('&')}`,
      ),
      pages: ['/reseptit', ...under('/reseptit/', 100)],
      unseen: ['/reseptit/uusi-keitto', '/reseptit?sivu=2'],
    };
  }),
  scenario('filters as path segments in any order, beside products', 'rich', () => {
    const options = { kleur: COLOURS, maat: range(36, 45), merk: coins(8), zool: words('leer rubber kurk') };
    const products = under('/schoenen/', 150, '.html');
    return {
      trap: draw(3000, () => `/schoenen/${facets(options, some, '/').join('/')}`),
      pages: ['/schoenen/', ...products],
      unseen: ['/schoenen/nieuwe-laars.html', '/schoenen/kleurrijke-sandaal.html', '/schoenen/maattabel'],
      listed: true,
    };
  }),
  scenario('a session id in the query of every page', 'sized', () => {
    const pages = under('/info/', 50, '.php');
    return {
      trap: times(400, () => hex(32)).flatMap((id) => some(pages, 2, 6).map((path) => `${path}?kzx=${id}`)),
      trapSize: copyOf(bare),
      pages,
      unseen: ['/info/delivery.php', `${pages[0]}?page=2`],
    };
  }),
  scenario('a session id as a matrix parameter', 'constant', () => {
    const pages = under('/portal/', 60, '.jsp');
    return {
      trap: times(1500, () => `${pick(pages)};jsessionid=${hex(32).toUpperCase()}.node${int(1, 2)}`),
      pages,
      unseen: ['/portal/help.jsp'],
    };
  }),
  scenario('phpBB topics, with and without a session id', 'rich', () => {
    const pages = [
      ...range(1, 220).map((t) => `/forum/viewtopic.php?t=${t}`),
      ...range(1, 10).map((f) => `/forum/viewforum.php?f=${f}`),
    ];
    return {
      trap: times(700, () => hex(32)).flatMap((sid) => some(pages, 1, 8).map((path) => `${path}&sid=${sid}`)),
      trapSize: copyOf((path) => path.split('&sid')[0]),
      pages,
      unseen: ['/forum/viewtopic.php?t=900', '/forum/viewtopic.php?t=7&start=15'],
    };
  }),
  scenario('MediaWiki diffs and revisions, with articles on the same script', 'rich', () => {
    const pages = slugs(70).map((s) => `/index.php?title=${capital(s).replaceAll('-', '_')}`);
    const variants = (page) =>
      times(int(5, 20), () => int(1000, 90000)).flatMap((id) => [
        `${page}&oldid=${id}`,
        `${page}&diff=prev&oldid=${id}`,
        `${page}&diff=next&oldid=${id}`,
      ]);
    return {
      trap: pages.flatMap(variants),
      trapSize: (path) => ownSize(path.split('&')[0]) + int(-900, 3000),
      either: pages.flatMap((page) => [`${page}&action=history`, `${page}&action=edit`]),
      pages,
      unseen: ['/index.php?title=New_article', '/index.php?title=Category:Tools'],
    };
  }),
  scenario('DokuWiki revisions and media manager', 'random', () => {
    const pages = slugs(50).map((s) => `/doku.php?id=${pick(words('howto team notes'))}:${s}`);
    const revisions = (page) =>
      times(10, () => int(1.5e9, 1.79e9)).flatMap((rev) => [`${page}&rev=${rev}`, `${page}&rev=${rev}&do=diff`]);
    const media = {
      tab_files: words('files upload search'),
      tab_details: words('view history'),
      image: NOUNS.slice(0, 9).map((n) => `${n}.png`),
      ns: words('howto team wiki'),
    };
    return {
      trap: [...pages.flatMap(revisions), ...draw(1500, () => `${pick(pages)}&do=media&${facets(media).join('&')}`)],
      pages,
      unseen: ['/doku.php?id=howto:backup', '/doku.php?id=start', '/doku.php'],
    };
  }),
  scenario('a calendar without end in the query', 'constant', () => ({
    trap: cross(range(2030, 2140), range(1, 12), (y, m) => `/kalender?jahr=${y}&monat=${m}`),
    either: cross(range(2024, 2029), range(1, 12), (y, m) => `/kalender?jahr=${y}&monat=${m}`),
    pages: ['/kalender', ...under('/kalender/termin/', 40)],
    unseen: ['/kalender/termin/sommerfest'],
  })),
  scenario('a calendar without end in the path, beside events and dated posts', 'rich', () => ({
    trap: range(400, 3800).map((n) => `/events/day/${day(n * 3)}/`),
    either: range(-60, 90).map((n) => `/events/day/${day(n)}/`),
    trapSize: emptySize,
    pages: [
      '/events/',
      ...under('/events/', 60, '/'),
      ...times(120, () => `/${day(-int(1, 2000)).replaceAll('-', '/')}/${slug()}/`),
    ],
    unseen: ['/events/day-of-the-open-door/', '/events/2027-spring-fair/', '/2026/12/02/new-post/'],
    listed: true,
  })),
  scenario('relative links that loop', 'sized', () => {
    const folders = words('guide api examples faq');
    const loop = () => {
      const [a, b] = some(folders, 2);
      return [a, b, ...times(int(3, 8), () => pick(folders))].join('/');
    };
    return {
      trap: draw(1800, () => `/manual/${loop()}/`),
      trapSize: copyOf(() => '/manual/'),
      pages: ['/manual/', ...folders.flatMap((f) => [`/manual/${f}/`, ...under(`/manual/${f}/`, 15, '.html')])],
      unseen: ['/manual/guide/install.html', '/manual/api/v2/errors.html'],
    };
  }),
  scenario('a forge that serves every file at every commit', 'rich', () => {
    const repos = words('tools/parser tools/viewer web/theme');
    const files = slugs(25).map((s) => `src/${s}.c`);
    const commits = repos.flatMap((repo) => times(50, () => [repo, hex(40)]));
    const variant = ([repo, sha]) => `/${repo}/${pick(words('src blame raw'))}/commit/${sha}/${pick(files)}`;
    return {
      trap: draw(4500, () => variant(pick(commits))),
      trapSize: copyOf((path) => path.replace(/commit\/\w+/, 'branch/main')),
      pages: repos.flatMap((r) => [
        `/${r}`,
        `/${r}/releases`,
        ...range(1, 40).map((n) => `/${r}/issues/${n}`),
        ...files.map((f) => `/${r}/src/branch/main/${f}`),
      ]),
      unseen: ['/tools/parser/issues/41', '/tools/parser/src/branch/main/README.md', '/tools/linter'],
    };
  }),
  scenario('a sign-in link that nests its own address', 'sized', () => {
    const pages = under('/books/', 120);
    const nest = (path, depth) =>
      depth ? nest(`/${pick(words('entrar registro'))}?volver=${enc(path)}`, depth - 1) : path;
    return {
      trap: draw(2000, () => nest(pick(pages), int(2, 6))),
      trapSize: (path) => 8000 + 3 * path.length,
      pages: ['/entrar', '/registro', ...pages],
      unseen: ['/books/new-title', '/registro-de-cambios'],
    };
  }),
  scenario('filters where the sitemap lists the single-filter pages', 'rich', () => {
    const options = { brand: coins(12), colour: COLOURS, frame: SIZES, order: words('cheap dear new') };
    return {
      trap: draw(2500, () => `/bikes?${facets(options).join('&')}`),
      pages: [
        '/bikes',
        ...options.brand.map((b) => `/bikes?brand=${b}`),
        ...COLOURS.map((c) => `/bikes?colour=${c}`),
        ...under('/bikes/', 90),
      ],
      unseen: ['/bikes/new-tourer'],
      listed: true,
    };
  }),
];

const lookalikes = [
  scenario('posts by ?p=', 'constant', () => ({
    pages: draw(2500, () => `/?p=${int(1, 30000)}`),
    unseen: ['/?p=30001', '/?page_id=2'],
  })),
  scenario('topics with a forum id and an offset', 'random', () => ({
    pages: range(1, 900).flatMap((t) =>
      times(int(1, 4), (i) => `/viewtopic.php?f=${(t % 14) + 1}&t=${t}${i ? `&start=${i * 15}` : ''}`),
    ),
    unseen: ['/viewtopic.php?f=3&t=2000', '/viewtopic.php?f=2&t=1&start=90'],
  })),
  scenario('deep paging', 'sized', () => ({
    pages: [
      ...range(2, 1500).map((n) => `/archive?page=${n}`),
      ...cross(some(NOUNS, 12), range(2, 40), (c, n) => `/section/${c}?page=${n}`),
    ],
    pageSize: (path) => 40000 + (ownSize(path) % 900),
    unseen: ['/archive?page=1501', '/archive'],
  })),
  scenario('scripts and styles with many versions', 'rich', () => ({
    pages: cross(
      words('app.js vendor.js theme.css print.css'),
      times(250, () => hex(10)),
      (file, v) => `/static/${file}?v=${v}`,
    ),
    pageSize: copyOf(bare),
    unseen: ['/static/app.js?v=0a1b2c3d4e', '/static/app.js'],
  })),
  scenario('landing pages with campaign tags', 'rich', () => {
    const tags = () =>
      `utm_source=${pick(words('newsletter chatgpt.com partner social'))}&utm_medium=${pick(words('email cpc referral'))}&utm_campaign=${pick(NOUNS)}${chance(0.5) ? `&utm_content=${int(1, 6)}` : ''}`;
    return {
      pages: ['/offer', '/pricing', ...draw(1200, () => `${pick(['/offer', '/pricing'])}?${tags()}`)],
      pageSize: copyOf(bare),
      unseen: ['/offer?utm_source=chatgpt.com'],
    };
  }),
  scenario('documentation by language and version', 'sized', () => {
    const roots = cross(LANGUAGES.slice(0, 8), words('3.1 3.2 4.0 4.1 latest'), (l, v) => `/docs/${l}/${v}/`);
    return {
      pages: cross(roots, slugs(60), (root, s) => root + s),
      unseen: ['/docs/ja/4.1/install', '/docs/en/5.0/install'],
    };
  }),
  scenario('Joomla articles with keys in varying order', 'random', () => ({
    pages: slugs(1200).map((s, id) => {
      const [article, category] = [`id=${id + 1}:${s}`, `catid=${(id % 12) + 8}`];
      return `/index.php?option=com_content&view=article&${id % 3 ? `${article}&${category}` : `${category}&${article}`}&Itemid=${(id % 12) + 101}${id % 4 ? '' : '&lang=en'}`;
    }),
    unseen: [
      '/index.php?option=com_content&view=article&id=5000:new&catid=9&Itemid=102',
      '/index.php?option=com_content&view=category&id=9',
    ],
  })),
  scenario('videos with random-looking ids', 'constant', () => ({
    pages: ['/watch', ...times(2000, () => `/watch?v=${token(11)}`)],
    unseen: [`/watch?v=${token(11)}`],
  })),
  scenario('records whose ids look like session ids', 'rich', () => ({
    pages: ['/record.php', ...times(1500, () => `/record.php?sid=${hex(32)}`)],
    unseen: [`/record.php?sid=${hex(32)}`],
  })),
  scenario('items by UUID, each with the same tabs', 'sized', () => ({
    pages: cross(times(600, uuid), ['', '/files', '/citations'], (id, tab) => `/items/${id}${tab}`),
    unseen: [`/items/${uuid()}`, `/items/${uuid()}/files`],
  })),
  scenario('dated posts and their archives', 'random', () => ({
    pages: times(1200, () => day(-int(1, 6500)).replaceAll('-', '/')).flatMap((d) => [
      `/${d}/${slug()}/`,
      `/${d}/`,
      `/${d.slice(0, 7)}/`,
    ]),
    unseen: ['/2026/12/02/new-post/', '/2027/01/'],
  })),
  scenario('a daily puzzle for every past day', 'rich', () => ({
    pages: ['/puzzle', ...range(0, 2500).map((n) => `/puzzle?date=${day(-n)}`)],
    unseen: [`/puzzle?date=${day(1)}`],
  })),
  scenario('a unit converter in the path', 'constant', () => ({
    pages: pairs(
      words(
        'mm cm m km inch foot yard mile league fathom chain rod furlong hand span cubit ell point pica parsec micron link cable pace',
      ),
      (a, b) => `/convert/${a}/${b}`,
    ),
    unseen: ['/convert/gram/ounce'],
  })),
  scenario('services by town', 'random', () => ({
    pages: cross(
      words('plumber roofer painter locksmith glazier joiner electrician gardener cleaner tiler'),
      coins(180),
      (s, town) => `/find?service=${s}&town=${town}`,
    ),
    unseen: ['/find?service=plumber&town=newtown'],
  })),
  scenario('product slugs from a small vocabulary', 'sized', () => ({
    pages: draw(
      2500,
      () =>
        `/p/${[pick(COLOURS), ...ordered(words('slim organic washed striped'), 0, 2), pick(words('cotton wool linen silk')), pick(words('shirt scarf dress sock coat'))].join('-')}`,
    ),
    unseen: ['/p/red-cotton-hat'],
  })),
  scenario('resized images', 'rich', () => ({
    pages: cross(
      slugs(150),
      cross([320, 640, 1080, 1920], [60, 75], (w, q) => `w=${w}&q=${q}`),
      (s, size) => `/_next/image?url=${enc(`/photos/${s}.jpg`)}&${size}`,
    ),
    unseen: ['/_next/image?url=%2Fphotos%2Fnew.jpg&w=640&q=75'],
  })),
  scenario('OpenCart products and categories on one script', 'rich', () => ({
    pages: [
      ...range(40, 1400).map(
        (id) => `/index.php?route=product/product&path=${20 + (id % 6)}_${40 + (id % 24)}&product_id=${id}`,
      ),
      ...range(0, 23).map((n) => `/index.php?route=product/category&path=${20 + (n % 6)}_${40 + n}`),
      ...range(3, 8).map((id) => `/index.php?route=information/information&information_id=${id}`),
    ],
    unseen: ['/index.php?route=product/product&product_id=1500', '/index.php?route=information/contact'],
  })),
  scenario('filter combinations that the sitemap lists', 'rich', () => {
    const options = { area: coins(14), beds: range(1, 5), kind: words('flat house studio'), pets: ['yes'] };
    return { pages: draw(1500, () => `/rentals?${facets(options, ordered).join('&')}`), listed: true };
  }),
  scenario('tide tables for future days, listed in the sitemap', 'sized', () => ({
    pages: cross(coins(4), range(0, 760), (port, n) => `/tides/${port}/${day(n)}`),
    pageSize: (path) => 18000 + (ownSize(path) % 200),
    listed: true,
  })),
  scenario('chapters and verses by three small keys, with a partial sitemap', 'constant', () => {
    const pages = cross(range(1, 12), range(1, 14), (b, c) => `/read?book=${b}&chapter=${c}`).flatMap((c) =>
      times(int(6, 20), (v) => `${c}&verse=${v + 1}`),
    );
    return { pages, listed: some(pages, 100), unseen: ['/read?book=13&chapter=1&verse=1'] };
  }),
  scenario('wiki titles with commas, plus signs and colons', 'random', () => {
    const regions = coins(10).map(capital);
    const title = () =>
      pick([
        `${capital(coin())},_${pick(regions)}`,
        `Category:${capital(coin())}`,
        `${capital(coin())}+${capital(coin())}`,
        `${capital(coin())},_${capital(coin())},_${pick(regions)}`,
      ]);
    return { pages: draw(2000, () => `/wiki/${title()}`), unseen: [`/wiki/Newtown,_${regions[0]}`] };
  }),
  scenario('filters that only visitors use', 'rich', () => {
    const options = { colour: COLOURS, size: SIZES, sort: words('price new'), brand: coins(6) };
    const landings = draw(900, () => `/coats?${facets(options).join('&')}`);
    return {
      pages: ['/coats', ...under('/coats/', 100)],
      extra: landings.map((path) => visit(path)),
      unseen: landings,
    };
  }),
];

export const cases = [...traps, ...lookalikes];
