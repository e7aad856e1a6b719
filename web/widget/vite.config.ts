import { defineConfig } from 'vite';

const outDir = '../../dist/web/widget';

// Two builds, because the loader must be a classic script while the chat is a module that it imports.
export default defineConfig({
  builder: {},
  environments: {
    client: {
      build: {
        outDir,
        emptyOutDir: true,
        rolldownOptions: {
          input: 'loader/main.ts',
          output: { format: 'iife', entryFileNames: 'widget.js' },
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
