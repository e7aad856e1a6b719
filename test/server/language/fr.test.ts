import { expect, test } from 'vitest';
import { openShop } from '../../support/shop.ts';

const TURNS = [
  ['Bonjour, pouvez-vous me dire où en est la commande A-1042 ?', /La commande A-1042 a été expédiée/],
  ["C'est quel transporteur ?", /Le transporteur de la commande A-1042 est UPS/],
  ['Combien m’a coûté la commande A-1019 ?', /est de 113,50/],
  ["Qu'est-ce qu'il y avait dedans ?", /A-1019 contient.*Ridge daypack/],
  ['Est-ce que la commande A-1008 a bien été remboursée ?', /Un remboursement de 42,00/],
  ['Quelles commandes ai-je passées le mois dernier ?', /2 commandes passées.*A-1019.*A-1008/s],
  ['annulez la A-1042', /pas annuler la commande A-1042, car elle a déjà été expédiée/],
  ["Surtout n'annulez pas la A-1057, je veux juste savoir où elle en est", /en cours de préparation/],
  ['Mon colis A-1019 est marqué livré mais je n’ai rien reçu', /désolé que vous n'ayez pas reçu votre colis/],
  ["annuler la commande de l'aspirateur", /Je ne vois pas .*aspirateur/],
  ['Je souhaiterais annuler ma commande A-1057, merci', /Je peux annuler la commande A-1057/],
];

test('a customer is served in French with no model', async () => {
  const mei = await (await openShop()).signIn();

  for (const [said, reply] of TURNS) expect.soft((await mei.ask(said)).text, said).toMatch(reply);

  await mei.send('oui');
  await mei.until('message:created', ({ text }) => /La commande A-1057 est maintenant annulée/.test(text));
  expect((await mei.ask('Je préfère parler à un vrai conseiller')).text).toMatch(/membre de notre équipe/);
});
