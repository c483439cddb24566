import { writeQuery } from '../bench/link.js';
import type { Link } from '../bench/link.js';

/** Servers refuse a long query. A longer design goes after a "#", which they are never sent. */
const LONGEST_QUERY = 2000;

/** The whole address of a page of the site, with a design in it. */
export function linkTo(page: string, link: Link): string {
  const url = new URL(page, location.href);
  const query = writeQuery(link);
  const fits = query.length <= LONGEST_QUERY;
  url.search = fits ? query : '';
  url.hash = fits ? '' : query.slice(1);
  return url.href;
}
