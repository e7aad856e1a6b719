import { openDatabase } from '../../fallbacks/clients/sqlite.ts';
import { whatIsLost } from '../../tools/orders/guarded-primary.ts';
import { recordedLoss } from '../app/stores.ts';
import { AcceptedLosses } from '../desk/accepted-losses.ts';
import { DESK_FILE } from '../settings/data-folder.ts';
import { folderContext } from './context.ts';

/** `holdline accept-loss`. It works beside a running service, or before one starts. */
export function acceptLoss({ dryRun = false, json }: { dryRun?: boolean; json?: boolean }): void {
  const { settings, log, folder } = folderContext();
  const loss = recordedLoss(settings, folder, log);
  if (!loss)
    throw new Error(
      `The service on ${folder.path} has found no loss in this primary, so there is none to accept. ` +
        "Run this with the service's own settings, while Health shows one.",
    );

  if (!dryRun) new AcceptedLosses(openDatabase(folder.file(DESK_FILE))).accept(loss);
  const outcome = dryRun
    ? 'Nothing was changed.'
    : 'The loss is accepted. The service now copies the primary as it is, and then answers from it again.';
  console.log(
    json ? JSON.stringify({ ...loss, isAccepted: !dryRun }) : `The primary ${whatIsLost(loss)}.\n${outcome}`,
  );
}
