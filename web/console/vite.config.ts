import { defineConfig } from 'vite';

export default defineConfig({
  base: '/console/',
  build: { outDir: '../../dist/web/console', emptyOutDir: true },
});
