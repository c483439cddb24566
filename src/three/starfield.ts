import { Mesh } from 'three';
import type { BufferGeometry, Camera, Material, Scene, ShaderMaterial, WebGLRenderer } from 'three';
import type { FeatureMethods } from '../engine/controller.js';
import { featureMethodNames } from '../options/imports.js';
import { applyPatch } from '../options/resolve.js';
import type { Options, ResolvedOptions } from '../options/table.js';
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
    this.#start(applyPatch({}, options), 0);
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
    const clearsPreset = Object.hasOwn(patch ?? {}, 'preset') && (patch.preset ?? null) === null;
    const withPreset: Options = clearsPreset ? { ...patch, preset: DEFAULT_PRESET } : patch;
    this.#sky.local.controls.setOptions(withPreset, readTiming(ease));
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
    this.#start(source.#sky.local.controls.explicit, source.#sky.movedSeconds);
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

  #start(options: Options, movedSeconds: number): void {
    this.#sky = new SceneSky({ preset: DEFAULT_PRESET, ...options }, movedSeconds);
    collected.unregister(this);
    collected.register(this, this.#sky, this);
  }

  #call(name: string, args: unknown[]): unknown {
    const result = (this.#sky.local.methods as unknown as Methods)[name](...args);
    // A camera suits only some motions, and a host sets it again on every frame.
    if (name.startsWith('set') && name !== 'setCamera') this.#settings.set(name, args);
    return result;
  }
}
