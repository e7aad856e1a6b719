import type { ServedSettings } from '../../../server/protocol/widget.ts';
import type { Holdline } from '../api.ts';
import { createWidget } from './widget.ts';

/** A parameter of the function that the service wraps around this script. */
declare const HOLDLINE_SETTINGS: ServedSettings;

function install(script: HTMLScriptElement): void {
  const queued = window.Holdline?.q ?? [];
  const verbs = createWidget(new URL(script.src).origin, HOLDLINE_SETTINGS);

  const holdline: Holdline = (verb, ...args) => {
    if (Object.hasOwn(verbs, verb)) Reflect.apply(verbs[verb], verbs, args);
    else console.error(`Holdline: unknown verb "${verb}". Use one of: ${Object.keys(verbs).join(', ')}.`);
  };
  window.Holdline = Object.assign(holdline, { loaded: true as const });

  if (!queued.some(([verb]) => verb === 'boot')) verbs.boot();
  for (const call of queued) Reflect.apply(holdline, window, call);
}

if (!window.Holdline?.loaded) install(document.currentScript as HTMLScriptElement);
