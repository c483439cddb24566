import { Mesh } from 'three';
import type { BufferGeometry, Camera, Material, Scene, ShaderMaterial, WebGLRenderer } from 'three';
import type { FeatureMethods } from '../engine/controller.js';
import { featureMethodNames } from '../options/imports.js';
import { applyPatch, resolveOptions } from '../options/resolve.js';
import type { OptionName, Options, ResolvedOptions } from '../options/table.js';
import { readTiming } from '../options/timing.js';
import type { Ease } from '../options/timing.js';
import { backdropGeometry, backdropMaterial } from './backdrop.js';
import { SceneSky } from './scene-sky.js';

type Methods = Record<string, (...args: unknown[]) => unknown>;

/** `Mesh`, typed with the features' methods that Starfield's static block adds. */
const Backdrop = Mesh as unknown as new (
  geometry: BufferGeometry,
  material: ShaderMaterial,
) => Mesh<BufferGeometry, ShaderMaterial> & FeatureMethods;

/** A disposed object can be drawn again, so its sky listens for features until the object is collected. */
const collected = new FinalizationRegistry<SceneSky>((sky) => sky.destroy());

const DEFAULT_PRESET = 'voyage';

/** A sky behind everything else in a three.js scene. Without a `preset`, it is `voyage`. */
export class Starfield extends Backdrop {
  #sky!: SceneSky;
  #explicit: Options;
  /** The last arguments of each setter, such as `setStars`, which a clone is given too. */
  readonly #settings = new Map<string, unknown[]>();

  static {
    for (const name of featureMethodNames) {
      (this.prototype as unknown as Methods)[name] = function (this: Starfield, ...args) {
        return this.#call(name, args);
      };
    }
  }

  constructor(options: Options = {}) {
    super(backdropGeometry(), backdropMaterial());
    this.#explicit = applyPatch({}, options);
    this.#start(0);
    this.name = 'Starfield';
    this.frustumCulled = false;
    this.renderOrder = -Number.MAX_SAFE_INTEGER;
  }

  get options(): ResolvedOptions {
    return this.#sky.local.controls.options;
  }

  /** The last fault of the environment, such as a picture that did not load, or null. */
  get error(): Error | null {
    return this.#sky.error;
  }

  /** Changes options, eased over `duration` ms. A bad patch throws and changes nothing. */
  setOptions(patch: Options, ease?: Ease): void {
    const explicit = applyPatch(this.#explicit, patch);
    const preset = 'preset' in patch && !explicit.preset && { preset: DEFAULT_PRESET };
    this.#sky.local.controls.setOptions({ ...patch, ...preset } as Options, readTiming(ease));
    this.#explicit = explicit;
  }

  /** Frees its GPU memory. As with a geometry, it takes it again if it is drawn again. */
  dispose(): void {
    this.#sky.release();
    this.geometry.dispose();
    this.material.dispose();
  }

  copy(source: Mesh, recursive?: boolean): this {
    // A mesh would share these with its source, but each sky puts its own texture in its material.
    const { geometry, material } = this;
    Object.assign(super.copy(source, recursive), { geometry, material });
    if (!(source instanceof Starfield) || source === this) return this;

    this.#sky.destroy();
    this.#explicit = source.#currentOptions();
    this.#start(source.#sky.movedSeconds);
    this.#settings.clear();
    for (const [name, args] of source.#settings) this.#call(name, args);
    return this;
  }

  /** Rays pass through the sky. */
  raycast(): void {}

  onBeforeRender(
    three: WebGLRenderer,
    _scene: Scene,
    camera: Camera,
    _geometry: BufferGeometry,
    material: Material,
  ): void {
    if (material !== this.material) return;
    this.material.uniforms.map.value = this.#sky.draw(three, camera, this, material);
    this.material.uniformsNeedUpdate = true;
  }

  #start(movedSeconds: number): void {
    const preset = this.#explicit.preset ?? DEFAULT_PRESET;
    this.#sky = new SceneSky({ ...this.#explicit, preset }, movedSeconds);
    collected.unregister(this);
    collected.register(this, this.#sky, this);
  }

  #call(name: string, args: unknown[]): unknown {
    const result = (this.#sky.local.methods as unknown as Methods)[name](...args);
    // A camera suits only some motions, and a host sets it again on every frame.
    if (name.startsWith('set') && name !== 'setCamera') this.#settings.set(name, args);
    return result;
  }

  /** The caller's options, with the changes that features have made, as a jump does. */
  #currentOptions(): Options {
    const explicit = { ...this.#explicit, preset: this.options.preset };
    const expected = resolveOptions(explicit);
    const changes = Object.entries(this.options).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(expected[name as OptionName]),
    );
    return { ...explicit, ...Object.fromEntries(changes) };
  }
}
