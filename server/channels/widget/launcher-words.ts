/** The launcher's text. The loader carries only the English, and fetches any other. */
import { ENGLISH_LAUNCHER, type WidgetLanguage } from '../../protocol/widget.ts';

export const LAUNCHER_WORDS = {
  en: ENGLISH_LAUNCHER,
  de: {
    label: 'Chatten Sie mit uns',
    unread: ' ungelesen',
    loadFailed: 'Laden fehlgeschlagen. Bitte erneut versuchen.',
  },
  fr: {
    label: 'Chat du service client',
    unread: ' à lire',
    loadFailed: 'Le chat n’a pas pu se charger. Merci de réessayer.',
  },
  ja: {
    label: 'チャットで相談',
    unread: '件の未読',
    loadFailed: '読み込めませんでした。再試行してください。',
  },
  'zh-Hans': { label: '在线客服', unread: ' 条未读', loadFailed: '加载失败，请重试。' },
  'zh-Hant': { label: '線上客服', unread: ' 則未讀', loadFailed: '載入失敗，請重試。' },
  es: { label: 'Chat de ayuda', unread: ' sin leer', loadFailed: 'No se pudo cargar. Inténtelo de nuevo.' },
} satisfies Record<WidgetLanguage, typeof ENGLISH_LAUNCHER>;
