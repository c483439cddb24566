import type { Feature } from '../../contract/feature.js';
import { readCamera } from './read.js';
import type { Camera } from './read.js';

interface Methods {
  /** Follows the host's camera, or the sky's own again after `null`. A bad one throws and changes nothing. */
  setCamera(camera: Camera | null): void;
}

declare module '../../engine/controller.js' {
  interface FeatureMethods extends Methods {}
}

export const cameraOnPage: Feature = {
  name: 'camera',
  controller({ drawnOptions, send }) {
    let last = 'null';
    return {
      methods: {
        setCamera(given) {
          const camera = readCamera(given, drawnOptions().motion);
          // Hosts call this on every frame. An unchanged camera is not sent, so that the field can idle.
          const text = JSON.stringify(camera);
          if (text !== last) send(camera);
          last = text;
        },
      } satisfies Methods,
    };
  },
};
