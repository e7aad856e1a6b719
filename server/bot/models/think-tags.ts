/** Reasoning that a model writes among its text. Some chat templates put the opening tag in the prompt. */

const TAG = /<(\/?)think(?:ing)?>/gi;
const LONGEST_TAG = '</thinking>'.length;

/** Separates a streamed text from the reasoning in it. */
export class ThinkTags {
  /** The text before the latest opening tag. */
  #kept = '';
  /** What has come since the latest tag. */
  #current = '';
  #tail = '';
  #isOpen = false;
  #length = 0;

  add(piece: string): void {
    this.#length += piece.length;
    const recent = this.#tail + piece;
    let from = this.#tail.length;

    for (const { 0: tag, 1: isClosing, index } of recent.matchAll(TAG)) {
      const end = index + tag.length;
      if (end <= from) continue;

      const before = (this.#current + recent.slice(from, end)).slice(0, -tag.length);
      // Before a closing tag that nothing opened, all is reasoning.
      if (!this.#isOpen) this.#kept = isClosing ? '' : this.#kept + before;
      this.#isOpen = !isClosing;
      this.#current = '';
      from = end;
    }
    this.#current += recent.slice(from);
    this.#tail = recent.slice(-LONGEST_TAG);
  }

  /** The text so far, without the reasoning. */
  get text(): string {
    return this.#isOpen ? this.#kept : this.#kept + this.#current;
  }

  get reasoningLength(): number {
    return this.#length - this.text.length;
  }

  /** The JSON object that ends reasoning which was never closed; undefined if there is none. */
  get closingJson(): string | undefined {
    if (!this.#isOpen) return undefined;

    const text = this.#current.slice(0, this.#current.lastIndexOf('}') + 1);
    const after = this.#current.slice(text.length).trim();
    return ['', '```', '</tool_call>'].includes(after) ? lastObjectOf(text) : undefined;
  }
}

/** The balanced braces that end a text, passing over those in JSON strings. */
function lastObjectOf(text: string): string | undefined {
  let [depth, isInString] = [0, false];
  for (let at = text.length - 1; at >= 0; at--) {
    // Read backwards, a quote inside a string is an escaped one exactly if a backslash stands before it.
    if (text[at] === '"' && !(isInString && text[at - 1] === '\\')) isInString = !isInString;
    if (isInString) continue;

    if (text[at] === '}') depth++;
    if (text[at] === '{' && --depth === 0) return text.slice(at);
  }
  return undefined;
}
