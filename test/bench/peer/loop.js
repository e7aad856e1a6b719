// The bare loop of @openai/agents: one tool over a map in memory, and no socket or storage.
import { Agent, OpenAIProvider, Runner, setTracingDisabled, tool } from '@openai/agents';
import { z } from 'zod';

setTracingDisabled(true);

const runner = new Runner({
  tracingDisabled: true,
  modelProvider: new OpenAIProvider({ baseURL: process.env.MODEL_URL, apiKey: 'none', useResponses: false }),
});

const agent = new Agent({
  name: 'Support',
  model: 'scripted',
  instructions: ({ context }) => `You are a shop's support assistant. The customer is ${context.email}.`,
  tools: [
    tool({
      name: 'get_order',
      description: 'Find one order.',
      parameters: z.object({ orderId: z.string() }),
      execute: ({ orderId }, { context }) => JSON.stringify({ order: context.orders.get(orderId) }),
    }),
  ],
});

async function answer(question, context) {
  const result = await runner.run(agent, question, { stream: true, context });
  let text = '';
  for await (const event of result) {
    if (event.data?.type === 'output_text_delta') text += event.data.delta;
  }
  await result.completed;
  return text;
}

process.on('message', async ({ question, orders }) => {
  const byId = new Map(orders.map((order) => [order.id, order]));
  const replies = [];
  for (const { email } of orders) replies.push(await answer(question, { email, orders: byId }));
  process.send(replies);
});
process.send('ready');
