import type { ComponentChildren } from 'preact';
import type { Resource } from '../service/resource.ts';
import { Button } from './button.tsx';
import { Icon, type IconName } from './icon.tsx';
import { Callout } from './marks.tsx';

interface EmptyProps {
  icon: IconName;
  title: string;
  action?: ComponentChildren;
  children?: ComponentChildren;
}

export function Empty({ icon, title, action, children }: EmptyProps) {
  return (
    <div class="empty">
      <Icon name={icon} />
      <b>{title}</b>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

function Loading() {
  return (
    <div class="loading" role="status" aria-label="Loading">
      <span />
      <span />
      <span />
    </div>
  );
}

interface FailureProps {
  title: string;
  message: string;
  onRetry(): void;
}

export function Failure({ title, message, onRetry }: FailureProps) {
  return (
    <div class="failure" role="alert">
      <Empty icon="alert" title={title} action={<Button onClick={onRetry}>Try again</Button>}>
        {message}
      </Empty>
    </div>
  );
}

interface LoadedProps<Data> {
  resource: Resource<Data>;
  /** Completes "Could not load…". */
  what: string;
  children(data: Data): ComponentChildren;
}

/** Shows a resource, or that it is loading or has failed. Data that could not be refreshed stays, with a warning. */
export function Loaded<Data>({ resource: { data, error, reload }, what, children }: LoadedProps<Data>) {
  if (data === undefined) {
    return error ? (
      <Failure title={`Could not load ${what}`} message={error.message} onRetry={reload} />
    ) : (
      <Loading />
    );
  }

  return (
    <>
      {error && (
        <div class="stale">
          <Callout>
            Could not refresh {what}. {error.message}{' '}
            <button type="button" class="link" onClick={reload}>
              Try again
            </button>
          </Callout>
        </div>
      )}
      {children(data)}
    </>
  );
}
