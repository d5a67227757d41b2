import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import { encodePng, toPngUrl } from '../disk/encode-png.ts';
import { loadArt } from '../disk/load-art.ts';
import { paintFavicon, paintIcon, paintSharePreview, SHARE_SIZE } from './site-pictures.ts';

export const SHARE_PREVIEW = 'share.png';

const PUBLIC = fileURLToPath(new URL('../../public', import.meta.url));
const MANIFEST = 'manifest.webmanifest';

/** The page says of the game what the manifest does. */
const app: Record<'name' | 'description' | 'theme_color', string> = JSON.parse(
  readFileSync(join(PUBLIC, MANIFEST), 'utf8'),
);

/** Those that the manifest lists. `across` is in pixels of art. A maskable icon has a wider margin, which the device crops. */
const ICONS = [
  { src: 'icon-180.png', size: 180, across: 30 },
  { src: 'icon-192.png', size: 192, across: 32 },
  { src: 'icon-512.png', size: 512, across: 32 },
  { src: 'icon-maskable.png', size: 576, across: 36 },
];

const tag = (name: string, attrs: HtmlTagDescriptor['attrs']): HtmlTagDescriptor => ({
  tag: name,
  attrs,
  injectTo: 'head',
});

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
    'og:title': app.name,
    'og:description': app.description,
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

/** Gives the page its web app manifest, and its icons and share preview, which are drawn from assets/. */
export function pagePlugin(): Plugin {
  return {
    name: 'molespire-page',
    config: () => ({ publicDir: PUBLIC }),
    transformIndexHtml(_html, { bundle }): HtmlTagDescriptor[] {
      const art = loadArt();
      const always = [
        tag('meta', { name: 'description', content: app.description }),
        tag('meta', { name: 'theme-color', content: app.theme_color }),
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
      emit(SHARE_PREVIEW, encodePng(paintSharePreview(art), 6));
    },
  };
}
