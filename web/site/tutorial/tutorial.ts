// Gives the tutorial the theme that the reader chose on the site. The boards need nothing else.
import { currentTheme } from '../settings.ts';

const theme = currentTheme();
document.documentElement.className = theme;
addEventListener('DOMContentLoaded', () => {
  for (const board of document.querySelectorAll('tiaoma-board')) board.setAttribute('theme', theme);
});
