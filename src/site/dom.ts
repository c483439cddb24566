export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Kind;
}

/** Strings go in as text, never as markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Leaves the same text alone, which keeps a selection in it and a screen reader quiet. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Unlike `disabled`, this lets a button that has just been pressed keep the focus. */
export function setEnabled(button: Element, enabled: boolean): void {
  button.ariaDisabled = String(!enabled);
}

export function onPress(id: string, act: () => unknown): void {
  const button = byId(id);
  button.addEventListener('click', () => {
    if (button.ariaDisabled !== 'true') act();
  });
}

/** Copies an element's text, or else selects it, and gives the sentence that says which. */
export async function copyText(source: Element): Promise<string> {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return 'Copied.';
  } catch {
    getSelection()?.selectAllChildren(source);
    return 'The clipboard is not available here. The text is selected for you to copy.';
  }
}

/** Such as 2026-03-09-174502, by the user's own clock. */
function localStamp(date: Date): string {
  const local = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
  return local.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
}

/** Gives the file's name. The time goes into it, so that two files never share one. */
export function download(blob: Blob, stem: string, extension: string, date = new Date()): string {
  const href = URL.createObjectURL(blob);
  const name = `${stem}-${localStamp(date)}.${extension}`;
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return name;
}
