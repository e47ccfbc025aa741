import { words } from '../../engine/words.ts';
import en from './messages/en.json';
import zh from './messages/zh.json';

export const sayIn = words(en, zh);
