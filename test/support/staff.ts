import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { listenTo } from './customer.ts';

/** A real hash takes a fifth of a second, and each member of staff needs two. */
export const CHEAP_PASSWORDS = { N: 16, r: 1, p: 1 };

/** Calls a route by its name, such as `POST /session`. The reply's `httpStatus` and `headers` are not enumerable. */
export async function call(url, route, body = undefined, headers = {}) {
  const [method, path] = route.split(' ');
  const response = await fetch(`${url}/api/v1${path}`, {
    method,
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return Object.defineProperties(await response.json(), {
    httpStatus: { value: response.status },
    headers: { value: response.headers },
  });
}

/** An open console's socket. Rejects with the server's `connect_error`. */
export async function openConsole(url, extraHeaders) {
  const socket = io(`${url}/staff`, {
    extraHeaders,
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
  });
  onTestFinished(() => {
    socket.close();
  });

  const heard = listenTo(socket);
  await Promise.race([heard.until('roster:changed'), heard.refused]);
  return { socket, ...heard };
}

export async function signInStaff(url, { email, password }) {
  const session = await call(url, 'POST /session', { email, password });
  if (!session.me) throw new Error(session.error.message);
  const cookie = session.headers.get('set-cookie').split(';')[0];

  return {
    ...session.me,
    password,
    cookie,
    call: (route, body = undefined, headers = {}) => call(url, route, body, { cookie, ...headers }),
    /** `act(customer, 'claim')` */
    act: ({ conversationId }, verb, body = undefined) =>
      call(url, `POST /conversations/${conversationId}/${verb}`, body, { cookie }),
    comeOnline: () => openConsole(url, { cookie }),
  };
}

/** A new member of staff, signed in but with no console open. */
export async function hire(shop, name, role = 'staff') {
  const { account, password } = await shop.api('/staff', { email: `${name}@shop.example`, name, role });
  return signInStaff(shop.url, { email: account.email, password });
}

/** A new member of staff with their console open. */
export async function onShift(shop, name, role = 'staff') {
  const person = await hire(shop, name, role);
  return { ...person, ...(await person.comeOnline()) };
}
