/** Pieces that, repeated, are the hardest for the patterns that read text. */
export const HARD_FOR_EXTRACTOR = ['1', '1-', 'a', 'a.', '十', '9月到', 'may ', '1001 ', '+1 ', '—', '1,000'];

export const repeatedTo = (length, piece) => piece.repeat(length / piece.length);
