import { Router } from 'express';

export function createMetrics(_parts: object) {
  return { router: Router(), stop(): void {} };
}
