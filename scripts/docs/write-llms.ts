// Run after the library's build, which empties dist/.
import { writeFileSync } from 'node:fs';
import { LLMS_NAME, llmsText } from './llms.js';

writeFileSync(`dist/${LLMS_NAME}`, llmsText());
