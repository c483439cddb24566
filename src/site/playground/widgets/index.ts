// Which inputs each option gets.
import { optionTable } from '../../../options/table.js';
import type { OptionName, OptionSpec } from '../../../options/table.js';
import type { Control } from '../controls.js';
import { uniformInputs } from '../shader/uniform-inputs.js';
import { editorButton } from '../shader/view.js';
import type { Playground } from '../state.js';
import { box } from './box.js';
import { choices, fonts, holeFollowsPointer, hoverChoices, tick } from './choices.js';
import { fileNote, picker } from './pictures.js';
import { countSlider, numberSlider, pointSliders, spinSlider, turnSliders } from './sliders.js';
import { swatches } from './swatches.js';
import type { Build, Widget } from './widget.js';

const BY_KIND: Partial<Record<OptionSpec['kind'], Build[]>> = {
  number: [box, numberSlider],
  count: [box, countSlider],
  point: [box, ...pointSliders],
  choice: [choices],
  boolean: [tick],
  color: [box, swatches],
  colors: [box, swatches],
};

const BY_NAME: Partial<Record<OptionName, Build[]>> = {
  // One seed is no nearer to the next than to any other, so it has no slider.
  seed: [box],
  figure: [box, picker, fileNote],
  figureFont: [box, fonts],
  figureTurn: [box, ...turnSliders],
  figureSpin: [box, spinSlider],
  sprites: [box, picker, fileNote],
  shader: [editorButton],
  uniforms: [(_, store) => uniformInputs(store)],
  hover: [hoverChoices],
  blackHole: [box, numberSlider, holeFollowsPointer],
};

/** Any option can be typed, so a box will do for one of a kind that is not listed. */
export function widgetsFor(control: Control, store: Playground): Widget[] {
  const builds = BY_NAME[control.name] ?? BY_KIND[optionTable[control.name].kind] ?? [box];
  return builds.map((build) => build(control, store));
}
