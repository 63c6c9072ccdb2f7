// Defines unseenControl(): a control that has come under the finger since the last tap, for as long as a player needs
// to see it. It only watches: the page gets every event as the browser sent it.
() => {
  const LOOK_MILLIS = 450;
  const FINGER_REACH = 32;
  const CONTROLS = 'a, button, input, label, select, summary, textarea, [role=button], [role=link], [role=grid]';

  // The real ones, even where a test takes over the page's clock.
  const later = setTimeout.bind(window);
  const nextFrame = requestAnimationFrame.bind(window);

  let last = null;
  let scrolled = false;

  // A test aims at the middle of a control or of one of its parts.
  const controlsAt = ({x, y}) => [...document.querySelectorAll(`${CONTROLS}, :is(${CONTROLS}) *`)]
      .filter(part => {
        const box = part.getBoundingClientRect();
        return box.width && Math.abs(box.x + box.width / 2 - x) <= FINGER_REACH
            && Math.abs(box.y + box.height / 2 - y) <= FINGER_REACH;
      })
      .map(part => part.closest(CONTROLS));

  const appearance = control => {
    const {x, y} = control.getBoundingClientRect();
    const subject = control.closest(control.matches('.primary') ? 'li, dialog' : 'li');
    const dialog = [...document.querySelectorAll('dialog[open]')].pop();
    return [x, y, control.ariaLabel || control.textContent, control.getAttribute('href'), subject?.textContent,
        !dialog || dialog.contains(control)].join();
  };

  addEventListener('scroll', () => scrolled = true, true);
  addEventListener('keydown', () => last = null, true);
  addEventListener('pointerdown', press => {
    const point = {x: press.clientX, y: press.clientY};
    last = {point, scrolled, seen: new Map(controlsAt(point).map(control => [control, appearance(control)]))};
    scrolled = false;
  }, true);
  addEventListener('pointercancel', () => last = null, true);
  addEventListener('pointerup', () => {
    const tap = Object.assign(last ?? {}, {lifted: true});
    nextFrame(() => nextFrame(() => later(() => last = last === tap ? null : last, LOOK_MILLIS)));
  }, true);

  window.hasJustTapped = () => !!last?.lifted;
  window.unseenControl = () => {
    if (!hasJustTapped()) {
      return null;
    }
    // Playwright scrolls each target that is out of sight to the same spot, so the next one may arrive there too.
    return last.scrolled ? document.querySelector('main')
        : controlsAt(last.point).find(control => last.seen.get(control) !== appearance(control)
            && control.checkVisibility({visibilityProperty: true})
            && (control.closest('dialog') || !document.querySelector('dialog[open]')));
  };
}
