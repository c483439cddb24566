// Usage: tsx scripts/build.ts [library] [site]
import { buildLibrary, buildSite } from './builds.js';

if (process.argv.includes('library')) await buildLibrary();
if (process.argv.includes('site')) await buildSite();
