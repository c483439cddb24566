// The panel's other face: the shader's code, what is wrong with it, and its uniforms.
import { linesOf } from '../../../features/shader/source.js';
import { byId, make, onPress, setText } from '../../dom.js';
import { controlOptions } from '../design.js';
import { report, withLabel } from '../messages.js';
import type { Gesture, Playground, State } from '../state.js';
import type { Build } from '../widgets/widget.js';
import { describeMistake, mistakeIn, openEditor, typeShader } from './changes.js';
import type { Editor } from './editor.js';
import { uniformInputs } from './uniform-inputs.js';

/** The sky follows the typing after each pause of this long. */
const TYPING_PAUSE_MS = 300;

export const editorButton: Build = (_, store) => {
  const button = make('button', { class: 'pick' });
  button.addEventListener('click', () => store.update(openEditor));
  return {
    element: make('div', { class: 'picker' }, button),
    show(state) {
      setText(button, controlOptions(state).shader ? 'Edit the shader…' : 'Write a shader…');
    },
  };
};

/** What the editor should hold: text that was refused stays there, to be mended. */
const sourceOf = (state: State): string =>
  linesOf(state.refusals.shader?.typed ?? controlOptions(state).shader).join('\n');

async function loadEditor(store: Playground): Promise<Editor> {
  const { createEditor } = await import('./editor.js');
  let gesture: Gesture = {};
  let timer: ReturnType<typeof setTimeout> | undefined;

  function applyTyping(): void {
    if (!timer) return;
    clearTimeout(timer);
    timer = undefined;
    store.update(typeShader(editor.text(), gesture));
  }

  const editor = createEditor(byId('editor'), () => {
    clearTimeout(timer);
    timer = setTimeout(applyTyping, TYPING_PAUSE_MS);
  });
  // Whatever is pressed next, such as Share, must have all that was typed.
  byId('editor').addEventListener('focusout', () => {
    applyTyping();
    gesture = {};
  });

  editor.setText(sourceOf(store.state));
  store.watch(['design', 'refusals', 'shaderFault'], (state) => {
    if (timer) return;
    if (editor.text() !== sourceOf(state)) editor.setText(sourceOf(state));
    editor.mark(mistakeIn(state));
  });
  return editor;
}

export function setUpShaderView(store: Playground): void {
  const uniforms = uniformInputs(store);
  let editor: Promise<Editor> | undefined;

  async function focusEditor(): Promise<void> {
    editor ??= loadEditor(store);
    try {
      const loaded = await editor;
      // On a phone the focus would bring up a keyboard over the sky.
      if (matchMedia('(pointer: fine)').matches) loaded.focus();
    } catch {
      editor = undefined;
      store.update(report('The editor did not load. Check the connection, and reload the page.'));
    }
  }

  byId('editor-uniforms').append(uniforms.element);
  onPress('close-editor', () => {
    store.update({ editing: false });
    byId('design').focus();
  });
  store.watch(['editing'], ({ editing }) => {
    byId('shader-view').hidden = !editing;
    byId('settings').hidden = editing;
    document.body.classList.toggle('editing', editing);
    if (editing) void focusEditor();
  });
  store.watch(['editing', 'design', 'refusals', 'shaderFault'], (state) => {
    if (!state.editing) return;
    const mistake = mistakeIn(state);
    const refusedValue = withLabel(state.refusals.uniforms?.message ?? '');
    setText(byId('mistake'), mistake ? describeMistake(mistake) : refusedValue);
    uniforms.show(state);
  });
}
