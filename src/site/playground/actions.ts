import { byId, download, onPress, setEnabled, setText } from '../dom.js';
import { linkTo } from '../links.js';
import { controlOptions, shippedOptions } from './design.js';
import { toggleCompare } from './edits.js';
import { redo, undo } from './history.js';
import { historyKeyOf, isTyping, shortcutOf } from './keys.js';
import { report } from './messages.js';
import { isPlaying, togglePlay } from './playback.js';
import type { Stage } from './skies.js';
import type { Playground } from './state.js';

/** The buttons and keys that do one thing at a press. */
export function setUpActions(store: Playground, stage: Stage): void {
  const fail = (error: unknown): void => store.update(report(error));

  function toggleFullScreen(): void {
    const { fullscreenElement, documentElement } = document;
    if (fullscreenElement) document.exitFullscreen().catch(fail);
    else if (document.fullscreenEnabled) documentElement.requestFullscreen().catch(fail);
  }

  onPress('pause', () => store.update(togglePlay));
  onPress('burst', () => stage.burst().catch(fail));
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
    setEnabled(byId('pause'), Boolean(state.device.renderer));
    setEnabled(byId('burst'), playing);
    byId('compare').ariaPressed = String(state.design.compare);
    byId('text').ariaPressed = String(state.sampleText);
    const options = { preset: controlOptions(state).preset, ...shippedOptions(state) };
    byId('measure').setAttribute('href', linkTo('bench.html', { options, compare: false }));
  });
}
