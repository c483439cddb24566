/**
 * A text that changes when a web font is added, has loaded or is removed. No event tells of all
 * those. With `families`, only the fonts that are named in that list count.
 */
export function stateOfFonts(fonts: FontFaceSet | undefined, families?: string): string {
  let state = '';
  fonts?.forEach(({ family, status }) => {
    const name = family.replace(/["']/g, '').toLowerCase();
    if (families?.toLowerCase().includes(name) ?? true) state += status === 'loaded' ? '+' : '-';
  });
  return state;
}
