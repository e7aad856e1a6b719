import type { Tool } from '../../tools/tool.ts';
import type { Settings } from '../config/settings.ts';
import type { ChangeFlowParts } from '../workflows/built-in/changes/change-flows.ts';
import { makeCall } from '../workflows/built-in/changes/make-call.ts';
import { builtInFlows } from '../workflows/built-in/index.ts';
import { Catalogue } from '../workflows/catalogue.ts';
import { StepCache } from '../workflows/engine/cache.ts';
import { loadFlows } from '../workflows/yaml/load.ts';
import type { Resources } from '../workflows/yaml/steps.ts';

/** The built-in flows, and the shop's own on top of them. */
export function loadCatalogue(
  settings: Settings,
  { tools, codes, custom }: Pick<ChangeFlowParts, 'tools' | 'codes'> & { custom: Tool[] },
  resources: Pick<Resources, 'models' | 'checker' | 'languages'>,
): Catalogue {
  const builtIn = [
    ...builtInFlows(
      { tools, codes, rules: settings.changes, timeZone: settings.shop.timeZone },
      settings.shop.name,
    ),
    { flow: makeCall(custom), trigger: {} },
  ];
  if (!settings.workflowsDir) return new Catalogue(builtIn);

  const own = loadFlows(settings.workflowsDir, builtIn, {
    ...resources,
    tools: [...Object.values(tools), ...custom],
    cache: new StepCache(),
    secrets: settings.flowSecrets,
  });
  return new Catalogue([...builtIn, ...own]);
}
