// The entry point of tiaoma-board.js and of `tiaoma/element`.
import { defineElement } from './define.ts';
import { startStandalone } from './standalone.ts';

startStandalone(defineElement);
