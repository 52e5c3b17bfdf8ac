import { bare, linksOf } from '../../bridge/registries/urls';

export const ARCHIVE = /\.(whl|zip|tgz|tar(\.\w+)?)$/i;

/** Python's simple API, in JSON or in HTML. Links are made absolute, since pip does not see a redirect that led here. */
export function readSimplePage(page: string, url: URL): { files: URL[]; text: string } {
  const files: URL[] = [];
  const noted = (link: string): string => {
    const [file] = linksOf([link], url);
    if (!file || !ARCHIVE.test(file.pathname)) return link;
    files.push(file, new URL(`${bare(file).href}.metadata`));
    return bare(file).href + file.search + file.hash;
  };
  const text = page.trimStart().startsWith('{')
    ? JSON.stringify(JSON.parse(page, (key, value: unknown) => (key === 'url' ? noted(String(value)) : value)))
    : page.replace(/(?<=\shref=["']?)[^"'\s>]+/gi, (href) => noted(unescaped(href)));
  return { files, text };
}

/** Some registries write the `+` of a version as a character reference. */
function unescaped(html: string): string {
  return html.replace(/&#(43|x2b);/gi, '+');
}
