import { expect, test } from 'vitest';
import { reaches } from '../../support/changes.ts';
import { openShop } from '../../support/shop.ts';

const TURNS = [
  ['Hola, ¿me pueden decir dónde anda mi pedido A-1042?', /El pedido A-1042 ya se ha enviado/],
  ['¿con qué empresa viene?', /El transportista del pedido A-1042 es UPS/],
  ['¿Cuánto pagué por el pedido A-1057?', /49,00/],
  ['¿y por el A-1019?', /El total del pedido A-1019 es de 113,50/],
  ['enséñame lo que compré el mes pasado', /He encontrado 2 pedidos entre el.*A-1019.*A-1008/s],
  ['cuando me devuelven la plata', /Se registró un reembolso de 42,00/],
  ['cancelen el A-1042 porfa', /no puedo cancelar el pedido A-1042 porque ya se ha enviado/],
  ['no lo cancele, solo dígame dónde está el A-1057', /^El pedido A-1057 está en preparación/],
  ['no me ha llegado el paquete A-1042', /^Lamento que no le haya llegado/],
  ['No, gracias', /^De acuerdo/],
  ['necesito cambiar la direccion del pedido A-1057', /¿Cuál es la nueva dirección para el pedido A-1057/],
  ['olvidalo', /^De acuerdo/],
] as const;

test('serves a customer in Spanish, typed with or without accents, with no model', async () => {
  const shop = await openShop();
  const mei = await shop.signIn();

  for (const [text, reply] of TURNS) expect((await mei.ask(text)).text, text).toMatch(reply);

  const declined = await mei.ask('Por favor cancele mi pedido A-1057');
  await mei.send('no, mejor no');
  await reaches(mei, declined, 'declined');

  const confirmed = await mei.ask('Cancelar el pedido A-1057');
  await mei.send('si');
  await reaches(mei, confirmed, 'done');

  expect((await mei.ask('¿me puede atender una persona?')).text).toMatch(/He avisado a nuestro equipo/);
});
