import { foldCase } from '../../../tools/unicode.ts';
import { wordsIn } from '../router/tokens.ts';

/** What a pack's file has in English whatever its language: comments, Liquid, slots, keys and names of scripts. */
const MARKUP = /(?:^| )# .*|\{\{.*?\}\}|\{%.*?%\}|\{\w+\}|^ *scripts:.*|(?:^[ -]*|[{,] )\w+:(?=\s)/gm;

/** The words in the text of a pack's file. Parsing the file would take many times as long. */
export const wordsOfFile = (text: string) => wordsIn(foldCase(text.replace(MARKUP, ' ')));
