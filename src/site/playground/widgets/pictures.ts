// The inputs that `figure` and `sprites` have besides their boxes.
import { make } from '../../dom.js';
import { localFilesOf } from '../../pictures.js';
import { useFiles } from '../drop.js';
import type { PictureOption } from '../drop.js';
import { edit } from '../edits.js';
import type { Playground } from '../state.js';
import type { Build } from './widget.js';

const SPRITE_SETS = [
  { title: 'Leaves', sign: '🍂', sprites: '🍂 🍁' },
  { title: 'Hearts', sign: '💖', sprites: '💖 💜' },
  { title: 'Space', sign: '🚀', sprites: '🚀 🪐 ⭐' },
  { title: 'Snow crystals', sign: '❄', sprites: 'crystal' },
];

const spriteSetButtons = (label: string, store: Playground): HTMLElement[] =>
  SPRITE_SETS.map(({ title, sign, sprites }) => {
    const button = make('button', { title, 'aria-label': `${label}: ${title}` }, sign);
    button.addEventListener('click', () => store.update(edit({ sprites })));
    return button;
  });

/** A button that picks files, and for sprites some sets to start from. */
export const picker: Build = ({ name, label }, store) => {
  const forSprites = name === 'sprites';
  const input = make('input', { id: `file-${name}`, type: 'file', hidden: '' });
  input.accept = forSprites ? 'image/*' : 'image/*, .glb, model/gltf-binary';
  input.multiple = forSprites;
  input.addEventListener('change', () => {
    void useFiles(store, name as PictureOption, [...(input.files ?? [])]);
    input.value = '';
  });
  const pick = make(
    'button',
    { class: 'pick' },
    forSprites ? 'Add files…' : 'Use a logo or 3D model…',
  );
  pick.addEventListener('click', () => input.click());
  const beside = forSprites
    ? spriteSetButtons(label, store)
    : [make('span', { class: 'mouse' }, 'or drop one')];
  return { element: make('div', { class: 'picker' }, pick, ...beside, input), show() {} };
};

/** Says what becomes of a dropped file. */
export const fileNote: Build = ({ name }) => {
  const text = 'Your file is not uploaded. The code can carry it, but a link cannot.';
  const element = make('p', { id: `files-${name}`, class: 'note' }, text);
  return {
    element,
    show({ design, access }) {
      element.hidden = !localFilesOf({ [name]: design.options[name] }, access).length;
    },
  };
};
