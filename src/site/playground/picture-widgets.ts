// The inputs that `figure` and `sprites` have besides their boxes.
import { make, setText } from '../dom.js';
import { picturesOf } from '../pictures.js';
import { useFiles } from './drop.js';
import type { PictureOption } from './drop.js';
import { edit } from './model.js';
import type { Build } from './widgets.js';

const SPRITE_SETS: Record<string, string> = {
  Leaves: '🍂 🍁',
  Hearts: '💖 💜',
  Space: '🚀 🪐 ⭐',
  'Snow crystals': 'crystal',
};

/** A button that picks files, and for sprites some sets to start from. */
export const picker: Build = ({ name, label }, store) => {
  const option = name as PictureOption;
  const input = make('input', { id: `file-${name}`, type: 'file', accept: 'image/*', hidden: '' });
  input.multiple = option === 'sprites';
  input.addEventListener('change', () => {
    void useFiles(store, option, [...(input.files ?? [])]);
    input.value = '';
  });
  const pick = make('button', { class: 'pick' }, input.multiple ? 'Add files…' : 'Use a logo…');
  pick.addEventListener('click', () => input.click());
  const sets = Object.entries(option === 'sprites' ? SPRITE_SETS : {}).map(([title, sprites]) => {
    const sign = sprites === 'crystal' ? '❄' : sprites.split(' ')[0];
    const button = make('button', { title, 'aria-label': `${label}: ${title}` }, sign);
    button.addEventListener('click', () => store.update(edit({ sprites })));
    return button;
  });
  const hint =
    option === 'figure' ? [make('span', { class: 'mouse' }, 'or drop one on the sky')] : [];
  return { element: make('div', { class: 'picker' }, pick, ...hint, ...sets, input), show() {} };
};

/** Says what becomes of a dropped file. */
export const fileNote: Build = ({ name }) => {
  const element = make('p', { id: `files-${name}`, class: 'note' });
  return {
    element,
    show({ design, access }) {
      const dropped = picturesOf({ [name]: design.options[name] }).some((url) =>
        access.files.has(url),
      );
      element.hidden = !dropped;
      setText(
        element,
        'A dropped file stays in this tab. The link and the code hold only its name, so put it beside your page.',
      );
    },
  };
};
