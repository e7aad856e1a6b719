import { useState } from 'preact/hooks';
import type { Colleague, Role } from '../../../server/protocol/desk.ts';
import { counted } from '../format/numbers.ts';
import { useDesk } from '../service/desk.ts';
import { useRoster } from '../service/use-roster.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/fields.tsx';
import { FormDialog } from '../ui/form.tsx';
import { Badge } from '../ui/marks.tsx';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { type Issued, IssuedPassword } from './issued-password.tsx';
import { PRESENCE_NAMES, presenceOf } from './presence.ts';

type Task = { kind: 'add' } | { kind: 'role' | 'reset' | 'remove'; colleague: Colleague };

export function Team() {
  const { call, isAdmin } = useDesk();
  const roster = useRoster();
  const [task, setTask] = useState<Task>();
  const [issued, setIssued] = useState<Issued>();
  const close = () => setTask(undefined);

  async function add(field: (name: string) => string): Promise<void> {
    const body = { name: field('name'), email: field('email'), role: field('role') as Role };
    setIssued(await call('POST /staff', { body }));
    void roster.reload();
  }

  const setRole = ({ id }: Colleague, role: Role) =>
    call('PATCH /staff/:id', { params: { id }, body: { role } }).then(roster.reload);
  const reset = ({ id }: Colleague) => call('POST /staff/:id/reset', { params: { id } }).then(setIssued);
  const remove = ({ id }: Colleague) => call('DELETE /staff/:id', { params: { id } }).then(roster.reload);

  return (
    <Page
      title="Team"
      about="Everyone can answer customers. Admins also manage the team, the articles and maintenance."
      actions={
        isAdmin && (
          <Button kind="primary" icon="plus" onClick={() => setTask({ kind: 'add' })}>
            Add someone
          </Button>
        )
      }
    >
      <Loaded resource={roster} what="the team">
        {({ staff }) => (
          <div class="card">
            <ul class="records">
              {staff.map((colleague) => (
                <Member key={colleague.id} colleague={colleague} onTask={setTask} />
              ))}
            </ul>
          </div>
        )}
      </Loaded>

      {task?.kind === 'add' && (
        <FormDialog title="Add someone" action="Add" onSubmit={add} onClose={close}>
          <Field label="Name" hint="Customers see it.">
            <input name="name" autocomplete="off" required />
          </Field>
          <Field label="Email">
            <input name="email" type="email" autocomplete="off" required />
          </Field>
          <RoleField chosen="staff" />
        </FormDialog>
      )}
      {task?.kind === 'role' && (
        <FormDialog
          title={`Change ${task.colleague.name}'s role`}
          action="Change"
          onSubmit={(field) => setRole(task.colleague, field('role') as Role)}
          onClose={close}
        >
          <RoleField chosen={task.colleague.role} />
          <p>It holds at once, also where they are signed in.</p>
        </FormDialog>
      )}
      {task?.kind === 'reset' && (
        <FormDialog
          title={`Reset ${task.colleague.name}'s password?`}
          action="Reset"
          onSubmit={() => reset(task.colleague)}
          onClose={close}
        >
          <p>They are signed out everywhere, and you get a new password to pass on.</p>
        </FormDialog>
      )}
      {task?.kind === 'remove' && (
        <FormDialog
          title={`Remove ${task.colleague.name}?`}
          action="Remove"
          kind="danger"
          onSubmit={() => remove(task.colleague)}
          onClose={close}
        >
          <p>Their access ends at once, and their conversations go to the queue.</p>
        </FormDialog>
      )}
      {issued && !task && <IssuedPassword issued={issued} onClose={() => setIssued(undefined)} />}
    </Page>
  );
}

function RoleField({ chosen }: { chosen: Role }) {
  return (
    <Field label="Role">
      <select name="role">
        <option value="staff" selected={chosen === 'staff'}>
          Staff
        </option>
        <option value="admin" selected={chosen === 'admin'}>
          Admin
        </option>
      </select>
    </Field>
  );
}

function Member({ colleague, onTask }: { colleague: Colleague; onTask(task: Task): void }) {
  const { me, isAdmin } = useDesk();
  const { id, name, email, role, conversations } = colleague;
  const presence = presenceOf(colleague);

  return (
    <li class="member">
      <div class="identity grows">
        <Avatar name={name} presence={presence} />
        <div>
          <b>
            {name} {id === me.id && <Badge>You</Badge>} {role === 'admin' && <Badge tone="info">Admin</Badge>}
          </b>
          <small>{email}</small>
        </div>
      </div>
      <p class="workload">
        {PRESENCE_NAMES[presence]} <small>{counted(conversations, 'conversation')}</small>
      </p>
      {isAdmin && (
        <div class="actions">
          <Button label={`Change role: ${name}`} onClick={() => onTask({ kind: 'role', colleague })}>
            Role
          </Button>
          {id !== me.id && (
            <>
              <Button label={`Reset password: ${name}`} onClick={() => onTask({ kind: 'reset', colleague })}>
                Reset password
              </Button>
              <Button
                icon="trash"
                label={`Remove ${name}`}
                onClick={() => onTask({ kind: 'remove', colleague })}
              />
            </>
          )}
        </div>
      )}
    </li>
  );
}
