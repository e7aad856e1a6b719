export async function backup(_folder: string, _options: object): Promise<void> {
  throw new Error('Backup is not built yet.');
}

export const restore = backup;
