export async function drill(_options: object): Promise<void> {
  throw new Error('The drill is not built yet.');
}
