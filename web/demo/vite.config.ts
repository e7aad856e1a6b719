import { defineConfig } from 'vite';

export default defineConfig({
  build: { outDir: '../../dist/web/demo', emptyOutDir: true },
});
