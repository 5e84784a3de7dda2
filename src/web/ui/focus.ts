/**
 * When the focused element is removed, hidden or disabled, a browser drops the focus, and a keyboard or a screen reader
 * loses its place. This hands it to the nearest thing around the element that is still there.
 */
export function keepFocus(root: HTMLElement): void {
  let trail: HTMLElement[] = [];
  root.addEventListener('focusin', (event) => {
    trail = event
      .composedPath()
      .filter((node): node is HTMLElement => node instanceof HTMLElement && root.contains(node));
  });
  addEventListener('pointerdown', ({ target }) => {
    if (!trail[0]?.contains(target as Node)) trail = [];
  });

  const canHoldFocus = (element: HTMLElement): boolean =>
    element.getClientRects().length > 0 && !element.matches(':disabled');
  new MutationObserver(() => {
    const [focused] = trail;
    const { activeElement, body } = document;
    if (focused === undefined || (activeElement !== body && activeElement !== focused)) return;
    const heir = trail.find(canHoldFocus);
    if (heir === undefined || heir === activeElement) return;
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  }).observe(root, { subtree: true, childList: true, attributeFilter: ['disabled', 'hidden'] });
}
