import en from '../../core/messages/cli/en.json';
import zh from '../../core/messages/cli/zh.json';
import { languageOf } from '../engine/messages.ts';
import { words } from '../engine/words.ts';

const { LC_ALL, LC_MESSAGES, LANG } = process.env;

export const language = languageOf(LC_ALL || LC_MESSAGES || LANG);
export const say = words(en, zh)(language);
