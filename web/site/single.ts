// The entry point of tiaoma.html.
import { startStandalone } from '../element/standalone.ts';
import { startApp } from './app.ts';

startStandalone(startApp);
