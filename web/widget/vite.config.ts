import { resolve } from 'node:path';
import { defineConfig, type EnvironmentOptions } from 'vite';
import { WIDGET_LANGUAGES, type WidgetLanguage, wordsFile } from '../../server/protocol/widget.ts';
import { CHAT_FILE, checkSizes, LOADER_FILE } from './size-budget.ts';

const outDir = '../../dist/web/widget';

const wordsBuild = (language: WidgetLanguage): EnvironmentOptions => ({
  consumer: 'client',
  build: {
    outDir,
    emptyOutDir: false,
    rolldownOptions: {
      input: `words/${language.toLowerCase()}.ts`,
      preserveEntrySignatures: 'strict',
      output: { format: 'iife', name: 'HOLDLINE_WORDS', entryFileNames: wordsFile(language) },
    },
  },
});

// Separate builds, because the loader must be a classic script while the chat is a module that it imports.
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
          output: { entryFileNames: CHAT_FILE },
        },
        modulePreload: false,
      },
    },
    ...Object.fromEntries(
      WIDGET_LANGUAGES.map((language) => [language.replace('-', '_'), wordsBuild(language)]),
    ),
  },
});
