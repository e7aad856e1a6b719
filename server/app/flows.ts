import type { Tool } from '../../tools/tool.ts';
import type { ChangeFlowParts } from '../bot/workflows/built-in/changes/change-flows.ts';
import { makeCall } from '../bot/workflows/built-in/changes/make-call.ts';
import { builtInFlows } from '../bot/workflows/built-in/index.ts';
import { Catalogue } from '../bot/workflows/catalogue.ts';
import { StepCache } from '../bot/workflows/engine/cache.ts';
import { loadFlows } from '../bot/workflows/yaml/load.ts';
import type { Resources } from '../bot/workflows/yaml/steps.ts';
import type { Settings } from '../settings/settings.ts';

/** The built-in flows, and the shop's own on top of them. */
export function loadCatalogue(
  settings: Settings,
  { tools, codes, custom }: Pick<ChangeFlowParts, 'tools' | 'codes'> & { custom: Tool[] },
  resources: Pick<Resources, 'models' | 'languages'>,
): Catalogue {
  const builtIn = [
    ...builtInFlows({ tools, codes, timeZone: settings.timeZone }),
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
