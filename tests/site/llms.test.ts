import { expect, test } from 'vitest';
import { llmsText } from '../../scripts/docs/llms.js';
import { useSite } from '../support/site.js';

const site = useSite();

test('the built site has llms.txt', async () => {
  const response = await fetch(`${site.url}llms.txt`);
  expect(response.headers.get('Content-Type')).toMatch(/^text\/plain/);
  expect(await response.text()).toBe(llmsText());
});
