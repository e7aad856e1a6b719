import type { Logger } from 'pino';
import { chain } from '../../fallbacks/chain.ts';
import { MeteredModels } from '../assistant/models/metered-models.ts';
import { openaiModel } from '../assistant/models/openai-model.ts';
import type { Settings } from '../config/settings.ts';

/** The chain of models, unless the settings name none or forbid them. */
export function openModels(settings: Settings, log: Logger, parts?: Parameters<typeof openaiModel>[2]) {
  const links = settings.models.map((model) => openaiModel(model, settings.agent, parts));
  const isUsed = links.length > 0 && settings.routing !== 'workflows';
  return {
    models: isUsed ? new MeteredModels(chain(links), settings, log) : undefined,
    modelBreakers: links.map(({ breaker }) => breaker),
  };
}
