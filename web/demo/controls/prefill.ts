export const prefill = (text: string) => window.Holdline?.('showNewMessage', text);
