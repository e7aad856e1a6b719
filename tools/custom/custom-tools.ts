import type { Tool } from '../tool.ts';
import type { Custom } from './custom.ts';
import { Guarded } from './guarded.ts';
import { httpTool } from './http-tool.ts';
import { McpServer } from './mcp-server.ts';
import type { McpServerSettings } from './mcp-settings.ts';
import { mcpTool } from './mcp-tool.ts';
import { type OfferParts, offered } from './offered.ts';
import type { HttpToolSettings, McpToolSettings } from './settings.ts';

interface Declared {
  tools: Record<string, HttpToolSettings | McpToolSettings>;
  mcpServers: Record<string, McpServerSettings>;
}

/** All of a shop's own tools. The constructor throws for a set that does not fit together. */
export class CustomTools {
  /** The tools offered to the bot. A tool that is only another's backup is not among them. */
  readonly tools: Tool[];
  readonly guarded: Guarded[];
  readonly #servers: Map<string, McpServer>;

  constructor({ tools, mcpServers }: Declared, inCode: Custom[], parts: OfferParts & { builtIn: string[] }) {
    this.#servers = new Map(
      Object.entries(mcpServers).map(([name, server]) => [name, new McpServer(server)]),
    );
    const all = [...Object.entries(tools).map(([name, settings]) => this.#open(name, settings)), ...inCode];
    check(all, parts.builtIn);

    this.guarded = all.map((custom) => new Guarded(custom));
    const lineOf = (first: Guarded): [Guarded, ...Guarded[]] => {
      const next = this.named(first.custom.backup);
      return next ? [first, ...lineOf(next)] : [first];
    };
    this.tools = this.guarded
      .filter(({ custom }) => !all.some(({ backup }) => backup === custom.name))
      .map((first) => offered(lineOf(first), parts));
  }

  named(name: string | undefined): Guarded | undefined {
    return this.guarded.find(({ custom }) => custom.name === name);
  }

  /** Asks the MCP servers what their tools are. Never rejects: one that is down is asked again until it answers. */
  async discover(): Promise<void> {
    const unknown = this.guarded.filter(({ custom }) => !custom.offer());
    await Promise.all(unknown.map(({ breaker }) => breaker.check()));
  }

  async close(): Promise<void> {
    for (const { breaker } of this.guarded) breaker.stop();
    await Promise.all([...this.#servers.values()].map((server) => server.close()));
  }

  #open(name: string, settings: Declared['tools'][string]): Custom {
    if (!('mcp' in settings)) return httpTool(name, settings);

    const server = this.#servers.get(settings.mcp);
    if (!server)
      throw new Error(`The tool ${name} is on the server ${settings.mcp}, which is not under mcpServers.`);
    return mcpTool(name, settings, server);
  }
}

function check(all: Custom[], builtIn: string[]): void {
  const named = (name: string | undefined) => all.find((custom) => custom.name === name);

  for (const custom of all) {
    const { name, backup } = custom;
    if (builtIn.includes(name) || named(name) !== custom)
      throw new Error(`Two tools are called ${name}. Rename yours.`);
    if (backup && (!named(backup) || named(backup)?.write))
      throw new Error(
        `The backup of the tool ${name} must be another tool that only reads, and ${backup} is not.`,
      );

    let last: Custom | undefined = custom;
    for (const _ of all) last = named(last?.backup);
    if (last) throw new Error(`The backups of the tool ${name} go round in a circle.`);
  }
}
