/** Pieces that, repeated, are the hardest for the patterns that read text. */
export const HARD_FOR_FACT_CHECK = [
  ...['A-1042 shipped, ', 'A-1042 and A-1057 ', '- A-1042\n', '$299 ', '1', '1 ', 'a.'],
  ...['one ', 'today ', 'both ', '已', '已为您把', '十'],
];

export const HARD_FOR_EXTRACTOR = ['1', '1-', 'a', 'a.', '十', '9月到', 'may ', '1001 ', '+1 ', '—', '1,000'];

export const repeatedTo = (length, piece) => piece.repeat(length / piece.length);
