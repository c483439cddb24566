import '../../entries/parts/register-all.js';
import { readLink } from '../../bench/link.js';
import { rendererName } from '../../gl/identify.js';
import { register } from '../../options/registry.js';
import { recallAccess } from '../pictures.js';
import { Store } from '../store.js';
import { setUpActions } from './actions.js';
import { followAddress } from './address.js';
import { setUpCodeDialog } from './code-dialog.js';
import { setUpDrop } from './drop.js';
import { setUpExportDialog } from './export-dialog.js';
import { setUpGallery } from './gallery.js';
import type { Device } from './load.js';
import { lookOf } from './looks.js';
import { needsSample } from './model.js';
import type { State } from './model.js';
import { momentFeature } from './moment.js';
import { setUpPanel } from './panel.js';
import { setUpReadout } from './readout.js';
import { setUpStage } from './stage.js';
import { setUpSteering } from './steering.js';
import { setUpWarp } from './warp.js';

/** Asked before the sky starts, because its first frame may already be too heavy. */
function inspectDevice(): Device {
  const gl = document.createElement('canvas').getContext('webgl2');
  const renderer = gl ? rendererName(gl) || 'Unnamed GPU' : '';
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return { renderer, area: innerWidth * innerHeight, pixelRatio: devicePixelRatio };
}

register(momentFeature);

const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
const { problems, moment, ...design } = readLink(location.href);
const look = lookOf(design.options);
const store = new Store<State>({
  design,
  linked: design,
  look,
  moment,
  access: recallAccess(),
  past: [],
  future: [],
  chapter: 0,
  easeMs: 0,
  refusals: {},
  problems,
  fault: '',
  device: inspectDevice(),
  prefersStill: lessMotion.matches,
  skyState: 'idle',
  stats: { count: 0, fps: 0, frameMs: 0, renderer: '' },
  fullLoad: false,
  moveAnyway: false,
  warping: false,
  sampleText: needsSample(design.options) || !!look.headline,
  allLooks: false,
  panelOpen: matchMedia('(width > 760px) and (height > 480px)').matches,
  exportStatus: '',
  exportError: '',
});
lessMotion.addEventListener('change', ({ matches }) => store.update({ prefersStill: matches }));

setUpGallery(store);
setUpPanel(store);
const stage = setUpStage(store);
setUpActions(store, stage);
setUpDrop(store);
setUpReadout(store);
setUpWarp(store);
setUpSteering(store);
setUpCodeDialog(store);
setUpExportDialog(store, stage);
followAddress(store);
