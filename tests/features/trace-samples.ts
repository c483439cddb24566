// Headings as pages really have them: a name, the content of an `<h1>`, and its style.
const logo =
  'data:image/svg+xml,' +
  encodeURIComponent(
    '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40" viewBox="0 0 40 40"><path fill="red" d="M2 2h36L20 38z"/></svg>',
  );
const sheet =
  '<svg style="display:none"><symbol id="logo" viewBox="0 0 28 9"><path d="M0 0h9L5 9z"/><use href="#part"/></symbol><path id="part" fill="currentColor" d="M17 9h9L21 0z"/></svg>';
const SCREEN_READERS =
  'position:absolute;width:1px;height:1px;margin:-1px;overflow:hidden;white-space:nowrap';
export const samples = [
  ['wrapped and nested', 'Every <i style="font-size:52px">star</i> has <span>a</span>n office'],
  [
    'spaced and in capitals',
    'wide  apart straße',
    'letter-spacing:7px;word-spacing:20px;text-transform:uppercase;text-align:center',
  ],
  ['capitalised across elements', "o<b>ne</b> isn't e-mail (now)", 'text-transform:capitalize'],
  ['Turkish capitals', '<span lang="tr">iki iyi ılık iki</span>', 'text-transform:uppercase'],
  ['in small capitals', 'Small Caps Shine Here', 'font-variant:small-caps'],
  [
    'with font features',
    'office <span style="font-feature-settings:\'liga\' 0">office</span> <span style="font-feature-settings:\'salt\'">Illegal Jam</span>',
    'font-family:DejaVu Sans',
  ],
  [
    'condensed and justified',
    'Narrow letters fill a line up',
    'font-family:DejaVu Sans;font-stretch:condensed;text-align:justify',
  ],
  [
    'right to left, with a number and Latin',
    'שלום 42 عالم جميل (star)!',
    'direction:rtl;font-family:sans-serif',
  ],
  [
    'with Hebrew in brackets, among Latin',
    'see שלום (עולם), then <bdo dir="rtl">abc</bdo>',
    'font-family:sans-serif',
  ],
  [
    'an Arabic word in two elements',
    'مرح<span style="color:#f80">با</span> بال<b>عا</b>لم الجميل',
    'direction:rtl;font-family:sans-serif',
  ],
  ['CJK, which wraps anywhere', '星は空に輝いている、今夜も'],
  [
    'hyphenated',
    'A constel&shy;lation uni&shy;ver&shy;sally',
    'font-size:48px;width:230px;line-height:1',
  ],
  ['vertical', 'Stars go down here', 'writing-mode:vertical-rl;height:130px'],
  [
    'vertical and upright',
    'AB CD EF GH IJ',
    'writing-mode:vertical-lr;text-orientation:upright;height:130px',
  ],
  ['scaled', 'Small stars shine', 'scale:.8;text-align:center'],
  [
    'rotated and skewed',
    'Tilted <span style="display:inline-block;transform:skewX(-20deg) scaleY(-1)">stars</span> <span style="display:inline-block;rotate:57deg">up</span>',
    'rotate:-12deg;margin-top:50px',
  ],
  [
    'with labels for screen readers',
    `One <span style="${SCREEN_READERS}">hidden words</span>two <span style="position:absolute;clip:rect(0,0,0,0)">more</span><span style="position:absolute;clip-path:inset(50%)">less</span><span style="position:absolute;left:-9999px">far</span>three four`,
  ],
  [
    'with hidden parts',
    'A <span style="visibility:hidden">no <b style="visibility:visible">yes</b></span> <span style="opacity:0">no</span> <span style="color:transparent">no</span> <span hidden>no</span>B <span style="opacity:.5">half</span> seen',
  ],
  [
    'clipped',
    '<span style="display:block;width:250px;height:32px;overflow:hidden;white-space:nowrap">Cut off at the edge</span><span style="display:block;clip-path:polygon(0 0,100% 0,calc(100% - 250px) 100%,0 100%)">Cut on a slant</span>',
  ],
  [
    'in a gradient',
    'Gradient letters glow',
    'background:linear-gradient(90deg,red,#f0f);background-clip:text;color:transparent',
  ],
  ['outlined', 'Hollow', 'font-size:80px;color:transparent;-webkit-text-stroke:3px red'],
  [
    'with generated text',
    '<style>#title::before{content:"★ ";font-size:50px}#title::after{content:attr(id) "!";margin-left:9px}i::before{content:"\\2665"}</style>I <i></i> <q>you</q> so',
  ],
  [
    'with generated blocks',
    '<style>#title{position:relative;text-align:center}#title::before{content:"Above it";display:block;font-size:30px}#title::after{content:"B" / "x";position:absolute;right:0;top:40px}</style>Middle',
  ],
  [
    'with a large first letter',
    '<style>#title::first-letter{font-size:70px}</style>Once upon a time',
  ],
  [
    'in a shadow root, with a slot',
    '<span><template shadowrootmode="open">Inside <b><slot></slot></b> <slot name="no">too</slot></template>slotted<u slot="none">not</u></span>',
  ],
  [
    'an inline SVG, styled by the page',
    '<style>.b{fill:#f80;translate:0 1px}</style><svg width="280" height="90" viewBox="0 0 28 9" style="fill:currentColor"><path d="M0 0h9L5 9z" transform="translate(1)"/><path class="b" d="M17 8h9L21 0z"/></svg>',
  ],
  [
    'an SVG that uses a symbol',
    sheet + '<svg style="width:280px;height:90px;fill:#f80"><use href="#logo"/></svg>',
  ],
  [
    'images that are fitted',
    `<img src="${logo}" style="width:130px;height:60px;object-fit:contain;object-position:right 5px top;padding:5px"><img src="${logo}" style="width:130px;height:80px;object-fit:cover;border-radius:50%"><img src="${logo}" style="width:130px;height:30px">`,
  ],
  ['with emoji', '👩‍👩‍👧 🇯🇵 é ✨ 1️⃣ and text'],
  [
    'turned by half a right angle',
    '<span style="display:inline-block;rotate:45deg;margin:30px">Forty</span><span style="display:inline-block;rotate:y 50deg">five</span>',
  ],
  ['zoomed', 'Zoomed in text', 'zoom:1.2'],
  [
    'an SVG whose gradient is elsewhere',
    '<svg width="0" height="0"><linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient></svg><svg width="250" height="90"><path d="M0 0h100L0 80z" fill="url(#g)"/><text x="110" y="50" fill="currentColor">Text</text></svg>',
  ],
];
