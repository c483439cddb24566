import { writeFileSync } from 'node:fs';
import { generateDocs } from './generate.js';

for (const [path, text] of Object.entries(await generateDocs())) writeFileSync(path, text);
