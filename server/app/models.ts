import type { Logger } from 'pino';
import { chain } from '../../fallbacks/chain.ts';
import type { Tool } from '../../tools/tool.ts';
import { sampleTurn } from '../bot/agent/sample-turn.ts';
import { MeteredModels } from '../bot/models/metered-models.ts';
import { type ModelParts, openaiModel } from '../bot/models/openai-model.ts';
import type { Settings } from '../settings/settings.ts';

interface Parts extends Omit<ModelParts, 'sample'> {
  /** The agent's tools, which a model's probe offers too. */
  tools?: Tool[];
}

/** The chain of models, unless the settings name none or forbid them. */
export function openModels(settings: Settings, log: Logger, { tools = [], ...parts }: Parts = {}) {
  const sample = () => sampleTurn(settings, tools);
  const links = settings.models.map((model) => openaiModel(model, settings.agent, { ...parts, sample }));
  const isUsed = links.length > 0 && settings.routing !== 'workflows';
  return {
    models: isUsed ? new MeteredModels(chain(links), settings, log) : undefined,
    chatModels: links,
    sample,
    modelBreakers: links.map(({ breaker }) => breaker),
  };
}
