const ENGLISH = `
  a about also am an and any anybody anyone anything are as at be been being but by can could d did do does
  doing for from had has have having he her here him his how i if in into is it its just ll m may me might
  must my of on or our re s shall she should so some somebody someone something t than that the their them
  then there these they this those to u us ve was we were what whats when where which who whom whose why will
  with would you your yours`;

/** Simplified only, since text is folded first. */
const CHINESE = `
  的 了 吗 呢 吧 啊 呀 嘛 哦 是 在 有 和 与 或 及 也 都 就 还 又 很 把 被 给 对 从 到 我 你 您 他 她 它 这 那 哪 个 些
  们 请 问 想 要 能 会 可 谁 几 啥 么 一下 一个 我们 你们 他们 我的 你的 这个 那个 哪个 哪些 哪里 哪儿 哪种 什么 怎么
  怎样 怎么样 怎么办 如何 为什么 为何 多少 是否 是不是 有没有 能不能 可不可以 可以 能否 能够 需要 请问 你好 您好
  谢谢 知道 如果 的话 还是 或者 以及`;

/** Words that give a question its form and say nothing of its subject. */
export const STOP_WORDS: ReadonlySet<string> = new Set(`${ENGLISH} ${CHINESE}`.trim().split(/\s+/));
