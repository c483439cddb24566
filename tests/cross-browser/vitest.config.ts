import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/cross-browser/*.test.ts'], testTimeout: 120_000, hookTimeout: 900_000 },
});
