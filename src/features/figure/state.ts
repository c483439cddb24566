import type { Change, FeatureState, StateHost } from '../../contract/feature.js';
import { linear, Tween } from '../../contract/sky.js';
import type { Frame } from '../../contract/sky.js';
import { keeper } from '../shared/keeper.js';
import { isKeyframed, keyframedFigures } from './figures.js';
import type { Figure, Figures } from './figures.js';
import { keyOf } from './message.js';
import type { Message, News } from './message.js';
import { Sequence } from './sequence.js';
import { buildTable } from './table.js';

/** The stars of a formed figure shimmer slowly, so they need a frame only this often. */
const SHIMMER_MS = 40;
/** Stars stand in for an element once they are this far on their way to it. */
const STANDS_IN_FROM = 0.5;

/** A figure holds still in a sky that does. */
export const shimmers = ({ look }: Frame): boolean => look.speed !== 0 || look.twinkle > 0;

/** What tells two frames' figures apart. A figure's `id` stands for its table. */
const textOf = (figures: Figures): string =>
  JSON.stringify(figures, (name, value) => (name === 'table' || name === 'key' ? 0 : value));

/** The keys of the elements that the stars of this frame stand in for. */
function standingIn({ figures, count, look, others = [] }: Frame): News {
  const lit = [look, ...others.map((other) => other.look)].some(({ brightness }) => brightness > 0);
  if (!figures || !lit || !count.end) return undefined;
  const { from, to, morph, gather } = figures;
  const { figure } = morph < 0.5 ? from : to;
  return figure.box && gather >= STANDS_IN_FROM ? [figure.key] : undefined;
}

export function figureState(host: StateHost): FeatureState<Message, News> {
  /** The figures that have loaded, each with how far it has come in since. */
  const library = new Map<string, { figure: Figure; presence: Tween }>();
  const sequence = new Sequence(host.stage());
  let lastId = 0;
  /** The figure that the caller's own options name, and their ease until it has loaded. */
  let wanted = keyOf(host.stage().options);
  let asked: Change | undefined;
  const keep = keeper(textOf);

  const keyframed = (): boolean => isKeyframed(host.stage().between);
  const arriving = (): boolean => [...library.values()].some(({ presence }) => !presence.settled);

  function show(figure: Figure | undefined, unaskedSeconds: number): void {
    const seconds = host.reducedMotion() ? 0 : asked?.seconds || unaskedSeconds;
    sequence.show({ figure, seconds, curve: asked?.curve }, host.stage());
    asked = undefined;
  }

  function store(key: string, figure: Figure | undefined, seconds: number): void {
    const presence = new Tween(0);
    presence.moveTo(1, keyframed() && !host.reducedMotion() ? seconds : 0, linear);
    if (figure) library.set(key, { figure, presence });
    else library.delete(key);
    if (key !== wanted) return;
    const onlyRestyled = figure && !asked && !seconds && sequence.replace(figure);
    if (!onlyRestyled) show(figure, seconds);
  }

  function receive(message: Message): void {
    const { key } = message;
    const known = library.get(key);
    if (message.type === 'form') {
      lastId++;
      const { form, box, seconds } = message;
      store(key, form && { key, id: lastId, table: buildTable(form), box }, seconds);
    } else if (message.type === 'move' && known) {
      known.figure = { ...known.figure, box: message.box };
      sequence.replace(known.figure);
    } else if (message.type === 'forget') {
      library.delete(key);
      // Keyframes have taken its place.
      if (key === wanted) show(undefined, 0);
    }
  }

  function advance(elapsed: number, seconds: number): void {
    sequence.advance(elapsed, seconds, host.stage());
    for (const { presence } of library.values()) presence.advance(elapsed);
  }

  function find(key: string): { figure: Figure; presence: number } | undefined {
    const known = library.get(key);
    return known && { figure: known.figure, presence: known.presence.value };
  }

  function addToFrame(frame: Frame): Partial<Frame> | undefined {
    const { between } = frame;
    const figures = isKeyframed(between)
      ? keyframedFigures(frame, between, find)
      : sequence.figuresAt(frame);
    if (!figures) return undefined;
    const { from, to, morph, gather, path } = figures;
    const formed = morph === 1 && gather === 1;
    const variant = `figure ${from.figure.id} ${to.figure.id} ${formed} ${path}`;
    return { figures: keep(figures), variant };
  }

  return {
    receive,
    sceneChanged({ options }, change) {
      const key = keyOf(options);
      if (key === wanted) return undefined;
      wanted = key;
      asked = change;
      if (!key || library.has(key)) show(library.get(key)?.figure, 0);
      return undefined;
    },
    advance,
    interrupt: () => advance(Infinity, 0),
    addToFrame,
    news: (frame, drawn) => (drawn ? standingIn(frame) : undefined),
    holdMs(frame) {
      if (!sequence.settled || arriving()) return 0;
      if (!frame.figures) return Infinity;
      const { from, to } = frame.figures;
      const spins = frame.look.figureSpin || from.spin || to.spin;
      if (spins && !(from.figure.box && to.figure.box)) return 0;
      return shimmers(frame) ? SHIMMER_MS : Infinity;
    },
    get transitioning() {
      if (host.reducedMotion()) return false;
      return keyframed() ? arriving() : !sequence.settled || Boolean(asked?.seconds);
    },
  };
}
