import type { NewLimiter } from '../../../../fallbacks/limiter.ts';
import type { LiveSettings } from '../../../desk/settings/live-settings.ts';
import { SettingsEditor } from '../../../desk/settings/settings-editor.ts';
import { packsOf } from '../../../language/packs/packs.ts';
import { listSentences } from '../../../language/rewording/listing.ts';
import { Refused } from '../../../protocol/refusal.ts';
import type { settingsRoutes } from '../../../protocol/routes/settings.ts';
import type { ChecklistStep } from '../../../protocol/settings.ts';
import type { Handlers } from '../routes.ts';

export function settingsHandlers(
  live: LiveSettings,
  limiter: NewLimiter,
  checklist: () => ChecklistStep[],
): Handlers<typeof settingsRoutes> {
  const editor = new SettingsEditor(live, limiter);

  return {
    'GET /settings': () => editor.view(),
    'PATCH /settings': ({ body, by }) => editor.save(body, body.version, by?.name ?? null),
    'POST /settings/check': ({ body }) => ({ problems: editor.check(body) }),
    'GET /settings/history': ({ query }) => editor.history(query.after),
    'POST /settings/history/:id/undo': ({ params, by }) => editor.undo(params.id, by?.name ?? null),
    'GET /settings/sentences': ({ query }) => {
      const pack = packsOf(live.shop()).all.find(({ tag }) => tag === query.language);
      if (!pack) throw new Refused('not_found', 'There is no pack for that language.');
      const listed = listSentences(pack.language);
      return {
        sentences: listed.map(({ name, values, builtIn }) => ({ name, values: [...values], builtIn })),
      };
    },
    'GET /settings/checklist': () => ({ steps: checklist() }),
  };
}
