import { useEffect, useEffectEvent } from 'react';

/** By `KeyboardEvent.code`, which an input method leaves alone, after `Ctrl+` (or ⌘) and `Shift+`. */
type Hotkeys = Record<string, (() => void) | false | undefined>;

/** Binds keys on the whole page, except while someone types or presses a focused control. Only arrows and `,` `.` repeat. */
export function useHotkeys(hotkeys: Hotkeys): void {
  const pressed = useEffectEvent((event: KeyboardEvent) => {
    const code = event.code.replace(/^Numpad(?=\d$)/, 'Digit').replace('NumpadEnter', 'Enter');
    const owner =
      code === 'Enter' || code === 'Space' ? 'input, textarea, select, button, a' : 'input, textarea, select';
    if (event.isComposing || event.altKey || (event.target as Element).closest(owner)) return;
    const act = hotkeys[`${event.ctrlKey || event.metaKey ? 'Ctrl+' : ''}${event.shiftKey ? 'Shift+' : ''}${code}`];
    if (!act) return;
    event.preventDefault();
    if (!event.repeat || /^(?:Arrow|Comma|Period)/.test(code)) act();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => pressed(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
