import '../../entries/parts/register-options.js';
import { readLink } from '../../bench/link.js';
import { register } from '../../options/registry.js';
import { recallAccess } from '../pictures.js';
import { Store } from '../store.js';
import { setUpActions } from './actions.js';
import { followAddress } from './address.js';
import { setUpCodeDialog } from './code-dialog.js';
import { needsSample } from './design.js';
import { inspectDevice } from './device.js';
import { setUpDrop } from './drop.js';
import { setUpExportDialog } from './export-dialog.js';
import { freezeFeature } from './freeze.js';
import { setUpGallery } from './gallery.js';
import { lookOf } from './looks.js';
import { momentFeature } from './moment.js';
import { setUpNotices } from './notices.js';
import { setUpPanel } from './panel.js';
import { setUpReadout } from './readout.js';
import { setUpShaderView } from './shader/view.js';
import { setUpShareDialog } from './share-dialog.js';
import { setUpStage } from './stage.js';
import type { State } from './state.js';
import { setUpSteering } from './steering.js';
import { setUpWarp } from './warp.js';

register(momentFeature, freezeFeature);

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
  sampleText: look.headline || needsSample(design.options),
  editing: false,
  allLooks: false,
  panelOpen: matchMedia('(width > 760px) and (height > 480px)').matches,
  exportStatus: '',
  exportError: '',
});
lessMotion.addEventListener('change', ({ matches }) => store.update({ prefersStill: matches }));

setUpGallery(store);
setUpPanel(store);
setUpShaderView(store);
const stage = setUpStage(store);
setUpActions(store, stage);
setUpDrop(store);
setUpReadout(store);
setUpNotices(store);
setUpWarp(store);
setUpSteering(store);
setUpShareDialog(store);
setUpCodeDialog(store);
setUpExportDialog(store, stage);
followAddress(store);
