import {
  BufferGeometry,
  CustomBlending,
  DoubleSide,
  Float32BufferAttribute,
  OneFactor,
  ShaderMaterial,
} from 'three';

/** A triangle with no area, so that a scene's override material draws nothing. Our shader spreads it out. */
export const backdropGeometry = (): BufferGeometry =>
  new BufferGeometry().setAttribute(
    'position',
    new Float32BufferAttribute([0, 0, 0, 1, 0, 0, 2, 0, 0], 3),
  );

/** Fills the far plane with `map`, a premultiplied sRGB texture, converted to the output's colour space. */
export const backdropMaterial = (): ShaderMaterial =>
  new ShaderMaterial({
    uniforms: { map: { value: null } },
    vertexShader: `varying vec2 place;
      void main() {
        place = 2.0 * vec2(position.x == 1.0, position.x == 2.0);
        gl_Position = vec4(2.0 * place - 1.0, 1.0, 1.0);
        #ifdef USE_REVERSED_DEPTH_BUFFER
          gl_Position.z = 0.0;
        #endif
      }`,
    fragmentShader: `uniform sampler2D map;
      varying vec2 place;
      void main() {
        vec4 sky = texture2D(map, place);
        vec4 light = sRGBTransferEOTF(vec4(sky.rgb / max(sky.a, 1e-4), 1.0));
        gl_FragColor = vec4(linearToOutputTexel(light).rgb, 1.0) * sky.a;
      }`,
    // It blends without being `transparent`, which would make three.js draw it after the opaque meshes.
    blending: CustomBlending,
    blendSrc: OneFactor,
    depthWrite: false,
    side: DoubleSide,
  });
