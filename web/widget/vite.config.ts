import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { checkSizes, LOADER_FILE } from './size-budget.ts';

const outDir = '../../dist/web/widget';

// Two builds, because the loader must be a classic script while the chat is a module that it imports.
export default defineConfig({
  builder: {
    async buildApp(builder) {
      for (const environment of Object.values(builder.environments)) await builder.build(environment);
      builder.config.logger.info(checkSizes(resolve(builder.config.root, outDir)));
    },
  },
  environments: {
    client: {
      build: {
        outDir,
        emptyOutDir: true,
        rolldownOptions: {
          input: 'loader/main.ts',
          output: { format: 'iife', entryFileNames: LOADER_FILE },
        },
        modulePreload: false,
      },
    },
    chat: {
      consumer: 'client',
      build: {
        outDir,
        emptyOutDir: false,
        rolldownOptions: {
          input: 'chat/main.tsx',
          preserveEntrySignatures: 'strict',
          // No hash in the name: a loader from a browser's cache must still find the chat after an upgrade.
          output: { entryFileNames: 'chat.js' },
        },
      },
    },
  },
});
