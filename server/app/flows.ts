import type { Language } from '../assistant/languages/language.ts';
import type { Models } from '../assistant/models/model.ts';
import type { Settings } from '../config/settings.ts';
import type { OrderTools } from '../workflows/built-in/find-orders.ts';
import { builtInFlows } from '../workflows/built-in/index.ts';
import { Catalogue } from '../workflows/catalogue.ts';
import { StepCache } from '../workflows/engine/cache.ts';
import { loadFlows } from '../workflows/yaml/load.ts';

/** The built-in flows, and the shop's own on top of them. */
export function loadCatalogue(
  settings: Settings,
  tools: OrderTools,
  models: Models | undefined,
  languages: Language[],
) {
  const builtIn = builtInFlows(tools, settings.shop.name);
  if (!settings.workflowsDir) return new Catalogue(builtIn);

  const own = loadFlows(settings.workflowsDir, builtIn, {
    tools: Object.values(tools),
    models,
    cache: new StepCache(),
    languages: languages.map(({ tag }) => tag),
    secrets: settings.flowSecrets,
  });
  return new Catalogue([...builtIn, ...own]);
}
