/** A made-up MCP server on the official SDK. Run as a program, it speaks over standard input and output. */
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';

const text = (value) => ({ content: [{ type: 'text', text: JSON.stringify(value) }] });
const annotations = { readOnlyHint: true };

export function crmServer(record = () => {}) {
  const server = new McpServer({ name: 'crm', version: '1' });
  const add = (name, config, answer) =>
    server.registerTool(name, config, (input) => {
      record(name, input);
      return answer(input);
    });

  add(
    'get_credit',
    {
      description: 'Store credit.',
      inputSchema: { email: z.string(), currency: z.enum(['USD', 'EUR']).optional() },
      annotations,
    },
    ({ currency }) =>
      currency === 'EUR' ? { ...text('no euro account'), isError: true } : text({ credit: '12.50' }),
  );
  add(
    'redeem',
    { description: 'Redeems a voucher.', inputSchema: { email: z.string(), code: z.string() } },
    ({ code }) => (code === 'HALF' ? { ...text('upstream timed out'), isError: true } : text('ok')),
  );
  add('about', { inputSchema: {}, annotations }, () =>
    text({ pid: process.pid, variables: Object.keys(process.env) }),
  );
  add('dump', { inputSchema: {}, annotations }, () => text('x'.repeat(1_100_000)));
  return server;
}

if (process.argv[2] === 'stdio') await crmServer().connect(new StdioServerTransport());
