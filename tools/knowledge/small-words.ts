const words = (text: string) => new Set(text.split(/\s+/));

/** The stop words of a question in these languages, by tag. Each list holds for its own language alone. */
export const SMALL_WORDS = new Map([
  [
    'de',
    words(`aber als am an auch auf aus bei bin bis bitte da das dass dem den denn der des die du ein eine einem einen
      einer es euch euer eure für gibt habe haben habt hallo hat ich ihnen ihr ihre im in ist kann kannst können könnt
      lange mal man mein meine meinen mich mir mit möchte muss nach noch oder sich sie sind und viel vom von wann was
      welche welcher wenn werden wie wir wird wo zu zum zur`),
  ],
  [
    'es',
    words(`a al como cómo con cual cuál cuales cuáles cuando cuándo cuanto cuánto cuántos de del donde dónde el en es
      esta está favor hacen hacer hay hola la las le lo los me mi mis o para por puede pueden puedo que qué quiero se
      si son su sus tengo tiene tienen tu un una usted ustedes vuestra y yo`),
  ],
  [
    'fr',
    words(`a à ai au aux avec avez bonjour c ce combien comment d dans de des du elle en est et faire il j je l la le
      les m ma me mes mon on ou où par peut peux pour pouvez puis qu quand que quel quelle quelles quels qui s se si
      sont sur t un une vos votre vous y`),
  ],
]);
