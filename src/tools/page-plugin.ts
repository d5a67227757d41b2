import type { HtmlTagDescriptor, Plugin } from 'vite';
import { type Art, inkOf } from '../art/art.ts';
import { encodePng, toPngUrl } from '../disk/encode-png.ts';
import { loadArt } from '../disk/load-art.ts';
import { paintFavicon, paintIcon, paintSharePreview, SHARE_SIZE } from './site-pictures.ts';

export const SHARE_PREVIEW = 'share.png';

const NAME = 'Molespire';
const DESCRIPTION = 'A real-time roguelike in an endless tower dug by moles.';
const MANIFEST = 'manifest.webmanifest';

/** `across` is in pixels of art. A maskable icon has a wider margin, which the device crops. */
const ICONS = [
  { src: 'icon-180.png', size: 180, across: 30, purpose: 'any' },
  { src: 'icon-192.png', size: 192, across: 32, purpose: 'any' },
  { src: 'icon-512.png', size: 512, across: 32, purpose: 'any' },
  { src: 'icon-maskable.png', size: 576, across: 36, purpose: 'maskable' },
];

const tag = (name: string, attrs: HtmlTagDescriptor['attrs']): HtmlTagDescriptor => ({
  tag: name,
  attrs,
  injectTo: 'head',
});

const themeOf = (art: Art): string => `#${(inkOf(art) >>> 8).toString(16).padStart(6, '0')}`;

function manifestOf(art: Art): object {
  return {
    name: NAME,
    description: DESCRIPTION,
    start_url: './',
    display: 'fullscreen',
    background_color: themeOf(art),
    theme_color: themeOf(art),
    categories: ['games'],
    icons: ICONS.map(({ src, size, purpose }) => ({ src, sizes: `${size}x${size}`, type: 'image/png', purpose })),
  };
}

/** Most sites that show a preview want its whole address, which only whoever deploys the game knows. */
function sharePreviewUrl(site = process.env.MOLESPIRE_URL): string {
  if (!site) return SHARE_PREVIEW;
  if (!/^https?:\/\//i.test(site) || !URL.canParse(site))
    throw new Error(`MOLESPIRE_URL must be a whole address, such as https://example.org/molespire/, not "${site}"`);
  const url = new URL(site);
  url.pathname = url.pathname.replace(/(\/|\/index\.html)?$/, '/');
  return new URL(SHARE_PREVIEW, url).href;
}

function shareTags(): HtmlTagDescriptor[] {
  const properties = {
    'og:type': 'website',
    'og:title': NAME,
    'og:description': DESCRIPTION,
    'og:image': sharePreviewUrl(),
    'og:image:width': String(SHARE_SIZE.width),
    'og:image:height': String(SHARE_SIZE.height),
    'og:image:alt': 'A mole knight faces the Rat King and his creatures, under the name Molespire.',
  };
  return [
    ...Object.entries(properties).map(([property, content]) => tag('meta', { property, content })),
    tag('meta', { name: 'twitter:card', content: 'summary_large_image' }),
  ];
}

/** The browser would learn of these only once the script had run. Phaser comes before the atlas, as it needs time to start. */
function preloadTags(paths: string[]): HtmlTagDescriptor[] {
  return paths.flatMap((path) => {
    const link = { href: `./${path}`, crossorigin: true };
    if (path.startsWith('assets/phaser-')) return tag('link', { rel: 'modulepreload', ...link, fetchpriority: 'low' });
    return path.endsWith('.woff') ? tag('link', { rel: 'preload', ...link, as: 'font' }) : [];
  });
}

/** Gives the page its icons, web app manifest and share preview, all drawn from assets/. */
export function pagePlugin(): Plugin {
  return {
    name: 'molespire-page',
    transformIndexHtml(_html, { bundle }): HtmlTagDescriptor[] {
      const art = loadArt();
      const always = [
        tag('meta', { name: 'description', content: DESCRIPTION }),
        tag('meta', { name: 'theme-color', content: themeOf(art) }),
        tag('link', { rel: 'icon', href: toPngUrl(paintFavicon(art)) }),
      ];
      if (!bundle) return always;
      return [
        ...preloadTags(Object.keys(bundle)),
        ...always,
        tag('link', { rel: 'apple-touch-icon', href: ICONS[0].src }),
        tag('link', { rel: 'manifest', href: MANIFEST }),
        ...shareTags(),
      ];
    },
    generateBundle(): void {
      const art = loadArt();
      const emit = (fileName: string, source: string | Buffer): string =>
        this.emitFile({ type: 'asset', fileName, source });
      for (const icon of ICONS) emit(icon.src, encodePng(paintIcon(art, icon)));
      emit(MANIFEST, JSON.stringify(manifestOf(art), null, 2));
      emit(SHARE_PREVIEW, encodePng(paintSharePreview(art), 6));
    },
  };
}
