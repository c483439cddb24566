// Writes what the user typed for its place in a snippet. Markup is kept to ASCII, because the page
// that it is pasted into may state no encoding, and is then not read as UTF-8.

const NOT_ASCII = /[^\0-\x7f]/gu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '\r': '&#13;' };

const hexOf = (character: string): string => (character.codePointAt(0) as number).toString(16);

/** An attribute's value with its quotes. JSON and `url("…")` read better between single ones. */
export function attributeValue(text: string): string {
  const escaped = text
    .replace(/[&<>\r]/g, (mark) => ENTITIES[mark])
    .replace(NOT_ASCII, (character) => `&#x${hexOf(character)};`);
  if (text.includes('"') && !text.includes("'")) return `'${escaped}'`;
  return `"${escaped.replaceAll('"', '&quot;')}"`;
}

/** CSS for a `<style>` element, which a "</style>" in a poster's address would end. */
export const styleText = (css: string): string =>
  css.replaceAll('<', '\\3c ').replace(NOT_ASCII, (character) => `\\${hexOf(character)} `);

/** A value as JavaScript. Text of several lines, such as a shader, keeps its lines. */
export function literal(value: unknown): string {
  if (typeof value !== 'string' || !value.includes('\n')) return JSON.stringify(value);
  return `\`${value.replace(/[\\`]|\$(?=\{)/g, '\\$&').replaceAll('\r', '\\r')}\``;
}

/** Code for a `<script>` element. Only its literals may hold "</", "<!" or anything but ASCII. */
export const scriptText = (code: string): string =>
  code.replace(/<(?=[/!])/g, '\\x3c').replace(NOT_ASCII, (character) => `\\u{${hexOf(character)}}`);
