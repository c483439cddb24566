import { writeQuery } from '../../bench/link.js';
import { hasSprites } from '../../features/sprites/list.js';
import { byId, download, onPress, setEnabled, setText } from '../dom.js';
import { historyKeyOf, isTyping, shortcutOf } from './keys.js';
import { controlOptions, isPlaying, report, shippedOptions } from './model.js';
import { redo, toggleCompare, togglePlay, undo } from './model.js';
import type { Playground } from './model.js';
import type { Stage } from './stage.js';

/** The buttons and keys that do one thing at a press. */
export function setUpActions(store: Playground, stage: Stage): void {
  const fail = (error: unknown): void => store.update(report(error));

  function toggleFullScreen(): void {
    const { fullscreenElement, documentElement } = document;
    if (fullscreenElement) document.exitFullscreen().catch(fail);
    else if (document.fullscreenEnabled) documentElement.requestFullscreen().catch(fail);
  }

  onPress('pause', () => store.update(togglePlay));
  for (const id of ['burst', 'try-burst']) onPress(id, stage.burst);
  onPress('compare', () => store.update(toggleCompare));
  onPress('text', () => store.update(({ sampleText }) => ({ sampleText: !sampleText })));
  onPress('fullscreen', toggleFullScreen);
  byId('fullscreen').hidden = !document.fullscreenEnabled;
  onPress('save', () => {
    const { preset } = controlOptions(store.state);
    stage.snapshot().then((png) => download(png, `starfield-${preset}`, 'png'), fail);
  });

  addEventListener('keydown', (event) => {
    const step = historyKeyOf(event);
    if (step && !isTyping(event)) {
      event.preventDefault();
      store.update(step === 'redo' ? redo : undo);
    }
    if (event.repeat) return;
    if (shortcutOf(event) === 'p') byId('pause').click();
    if (shortcutOf(event) === 'b') byId('burst').click();
    if (shortcutOf(event) === 'f') toggleFullScreen();
  });

  store.watch(['design', 'prefersStill', 'moveAnyway', 'sampleText'], (state) => {
    const playing = isPlaying(state);
    setText(byId('pause-label'), playing ? 'Pause' : 'Play');
    byId('pause-icon').setAttribute('href', playing ? '#icon-pause' : '#icon-play');
    setEnabled(byId('pause'), !!state.device.renderer);
    // A burst suits sprites better than a warp does, and the dock has room for only one of them.
    const { sprites, press } = controlOptions(state);
    byId('warp').hidden = hasSprites(sprites) || press === 'burst';
    byId('burst').hidden = !byId('warp').hidden;
    for (const id of ['burst', 'try-burst']) setEnabled(byId(id), playing);
    byId('compare').ariaPressed = String(state.design.compare);
    byId('text').ariaPressed = String(state.sampleText);
    const options = { preset: controlOptions(state).preset, ...shippedOptions(state) };
    byId('measure').setAttribute('href', `bench.html${writeQuery({ options, compare: false })}`);
  });
}
