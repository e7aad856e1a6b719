import { useId, useRef, useState } from 'preact/hooks';
import { type Preferences, usePreferences } from '../browser/use-preferences.ts';
import { useDesk } from '../service/desk.ts';
import { useCommand } from '../service/use-command.ts';
import { useRoster } from '../service/use-roster.ts';
import { useAllUnsent } from '../service/use-unsent.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { Segments, Switch } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';
import { askForDesktopAlerts } from './alerts.ts';
import { PasswordDialog } from './password-dialog.tsx';

const THEMES: { value: Preferences['theme']; name: string }[] = [
  { value: 'light', name: 'Light' },
  { value: 'dark', name: 'Dark' },
  { value: 'system', name: 'System' },
];

export function AccountMenu({ onShortcuts, onLeft }: { onShortcuts(): void; onLeft(): void }) {
  const { me, call, notify } = useDesk();
  const { run } = useCommand();
  const [preferences, prefer] = usePreferences();
  const unsent = useAllUnsent();
  const [dialog, setDialog] = useState<'password' | 'sign-out'>();
  const close = () => setDialog(undefined);
  const menu = useRef<HTMLDivElement>(null);
  const menuId = useId();

  // The roster, unlike the session, follows a switch that was pressed in another tab.
  const roster = useRoster();
  const { isAvailable } = roster.data?.staff.find(({ id }) => id === me.id) ?? me;

  const setAvailable = (isOn: boolean) =>
    run(() => call('PATCH /session', { body: { isAvailable: isOn } }).then(roster.reload));

  async function setDesktopAlerts(isOn: boolean): Promise<void> {
    if (!isOn || (await askForDesktopAlerts())) prefer({ desktopAlerts: isOn });
    else
      notify(
        "This browser blocks alerts here. Allow notifications in the site's settings; they need HTTPS.",
        'bad',
      );
  }

  async function signOut(): Promise<void> {
    await call('DELETE /session');
    // Drafts are about customers, and the next person at this device could read them.
    unsent.erase();
    onLeft();
  }

  const closingMenu = (action: () => void) => () => {
    menu.current?.hidePopover();
    action();
  };

  return (
    <>
      <button type="button" class="account" popovertarget={menuId}>
        <Avatar name={me.name} presence={isAvailable ? 'online' : 'away'} />
        <span class="unseen">Your account: </span>
        <span class="name">{isAvailable ? 'Available' : 'Away'}</span>
      </button>

      <div ref={menu} id={menuId} class="account-menu" popover="auto">
        <div class="identity">
          <Avatar name={me.name} />
          <div>
            <b>{me.name}</b>
            <small>{me.email}</small>
          </div>
        </div>
        <div>
          <Switch label="Available" isOn={isAvailable} onChange={setAvailable} />
          <Switch label="Sound" isOn={preferences.sound} onChange={(sound) => prefer({ sound })} />
          <Switch label="Desktop alerts" isOn={preferences.desktopAlerts} onChange={setDesktopAlerts} />
          <Segments
            label="Theme"
            options={THEMES}
            chosen={preferences.theme}
            onChoose={(theme) => prefer({ theme })}
          />
        </div>
        <div>
          <Button kind="quiet" icon="keyboard" onClick={closingMenu(onShortcuts)}>
            Keyboard shortcuts
          </Button>
          <Button kind="quiet" icon="key" onClick={closingMenu(() => setDialog('password'))}>
            Change password
          </Button>
          <Button
            kind="quiet"
            icon="leave"
            onClick={closingMenu(() => (unsent.exists() ? setDialog('sign-out') : run(signOut)))}
          >
            Sign out
          </Button>
        </div>
      </div>

      {dialog === 'password' && <PasswordDialog onClose={close} />}
      {dialog === 'sign-out' && (
        <FormDialog
          title="Sign out and erase your drafts?"
          action="Sign out"
          kind="danger"
          onSubmit={signOut}
          onClose={close}
        >
          <p>Replies, notes and article edits that you have not sent are erased from this device.</p>
        </FormDialog>
      )}
    </>
  );
}
