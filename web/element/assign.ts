/** Setting the same value again would still wake the element's observers, and have its style worked out anew. */
export function assign(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
