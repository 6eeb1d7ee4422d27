// What the game tells of its screen. src/launch/web/inspector.rs is the other end.

export type Point = [x: number, y: number];
export type Rect = [left: number, top: number, right: number, bottom: number];

export interface Widget {
  role: string;
  name: string;
  /** The text in a text field. */
  value: string | null;
  /** The id of the menu or dialog that holds it. */
  layer: string | null;
  rect: Rect;
  /** The part that is not scrolled out of sight. */
  inView: Rect | null;
  isEnabled: boolean;
  /** By a menu or a dialog. */
  isCovered: boolean;
}

export interface Screen {
  widgets: Widget[];
  /** The label of every `Control`. */
  controls: string[];
}

/** Keeps the last frame that was shown in `shown`, and counts the `clicks` that widgets took. */
export const INSPECT = `window.clicks = 0;
  window.inspectGame = (screen, hasClick) => {
    window.isHeld = !screen;
    window.shown = screen ?? window.shown;
    window.clicks += hasClick;
  }`;

export function centre([left, top, right, bottom]: Rect): Point {
  return [(left + right) / 2, (top + bottom) / 2];
}

export function isUsable(widget: Widget): boolean {
  return widget.isEnabled && !widget.isCovered;
}
