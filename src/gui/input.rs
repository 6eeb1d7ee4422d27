//! Raw input, in the forms that the grids need.

use std::collections::VecDeque;

use egui::{
    Event, EventFilter, Key, Modifiers, MouseWheelUnit, PointerButton, Popup, Pos2, RawInput,
    Response, Ui,
};

/// Lets through at most one deciding event a frame, such as Enter, Tab or a click.
///
/// Widgets see a frame's input all at once. Without this, two lines typed during one slow frame
/// would run together, and a quick second click would act on the state before the first.
#[derive(Default)]
pub struct Turnstile(VecDeque<Event>);

impl Turnstile {
    /// Returns whether events are left for the next frame.
    pub fn admit(&mut self, input: &mut RawInput) -> bool {
        self.0.extend(input.events.drain(..));
        while let Some(event) = self.0.pop_front() {
            let is_deciding = match &event {
                Event::PointerButton { .. } => true,
                Event::Key { key, pressed, modifiers, .. } => {
                    *pressed && (modifiers.command || is_arrow(*key) || DECIDING_KEYS.contains(key))
                }
                _ => false,
            };
            let is_enter = matches!(event, Event::Key { key: Key::Enter, .. });
            let is_text = |earlier: &Event| matches!(earlier, Event::Text(_) | Event::Paste(_));
            // Enter may share a frame with the line that it ends.
            if is_deciding && !is_enter && input.events.iter().any(is_text) {
                self.0.push_front(event);
                break;
            }
            input.events.push(event);
            if is_deciding {
                break;
            }
        }
        !self.0.is_empty()
    }
}

const ARROWS: [(Key, (i32, i32)); 4] = [
    (Key::ArrowUp, (-1, 0)),
    (Key::ArrowDown, (1, 0)),
    (Key::ArrowLeft, (0, -1)),
    (Key::ArrowRight, (0, 1)),
];

const DECIDING_KEYS: [Key; 4] = [Key::Enter, Key::Tab, Key::Escape, Key::F6];

fn is_arrow(key: Key) -> bool {
    ARROWS.iter().any(|arrow| arrow.0 == key)
}

/// Takes a press of `key` with no modifier, so that nothing else acts on it.
pub fn take_key(ctx: &egui::Context, key: Key) -> bool {
    ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

/// Adds the `content` of a scroll area, which then follows the focus, Page Up and Page Down.
pub fn scrolled_by_keys(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    content(ui);
    for (key, pages) in [(Key::PageUp, 0.8), (Key::PageDown, -0.8)] {
        if ui.is_enabled() && take_key(ui, key) {
            ui.scroll_with_delta(egui::Vec2::Y * pages * ui.clip_rect().height());
        }
    }
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    if let Some(widget) = focused.filter(Response::gained_focus)
        && widget.layer_id == ui.layer_id()
        && ui.min_rect().contains(widget.rect.center())
    {
        // With its neighbours, since a long list has only the rows that are in view.
        ui.scroll_to_rect(widget.rect.expand2(egui::Vec2::Y * 24.0), None);
    }
}

/// The rows and columns that the arrow keys ask a focused widget for.
pub fn take_arrows(response: &Response) -> Option<(i32, i32)> {
    if !response.has_focus() {
        return None;
    }
    let filter =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };
    response.ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    let (_, step) = ARROWS.into_iter().find(|arrow| take_key(&response.ctx, arrow.0))?;
    // The filter takes a frame to come into force.
    response.ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    Some(step)
}

/// What the pointer did this frame, where no dialog or menu was in the way.
///
/// egui's own clicks are lost if the button is held long or the mouse slips, and its drags end
/// on a right click. Neither suits a grid.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub at: Option<Pos2>,
    pub pressed: Option<Pos2>,
    /// Reported wherever it happens, so that a drag always ends.
    pub released: Option<Pos2>,
    pub right_clicked: bool,
    /// In notches, either way.
    pub wheel: f32,
    pub is_touch: bool,
}

impl Pointer {
    /// `menu_was_open`: a click that closes a menu should do nothing else.
    pub fn read(ui: &Ui, menu_was_open: bool) -> Self {
        let is_ours = |at: &Pos2| {
            let on_top = ui.ctx().layer_id_at(*at).is_none_or(|layer| layer == ui.layer_id());
            on_top && ui.is_enabled() && !menu_was_open && !Popup::is_any_open(ui)
        };
        let mut pointer = ui.input(|input| {
            let is_touch = input.any_touches()
                || input.events.iter().any(|it| matches!(it, Event::Touch { .. }));
            let mut pointer = Self { at: input.pointer.latest_pos(), is_touch, ..Self::default() };
            input.events.iter().for_each(|event| pointer.note(event));
            pointer
        });
        pointer.at = pointer.at.filter(is_ours);
        pointer.pressed = pointer.pressed.filter(is_ours);
        pointer
    }

    fn note(&mut self, event: &Event) {
        match *event {
            Event::PointerButton { pos, button, pressed, .. } => match (button, pressed) {
                (PointerButton::Primary, true) => self.pressed = Some(pos),
                (PointerButton::Primary, false) => self.released = Some(pos),
                (PointerButton::Secondary, true) => self.right_clicked = true,
                _ => {}
            },
            // A touchpad coasts on after the fingers have left it.
            Event::MouseWheel { source: egui::MouseWheelSource::Momentum, .. } => {}
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
                self.wheel += delta.length() / 50.0
            }
            Event::MouseWheel { delta, .. } => self.wheel += delta.length(),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_lines_typed_in_one_frame_are_kept_apart() {
        let enter = Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        let events = vec![Event::Text("a1".into()), enter.clone(), Event::Text("b2".into()), enter];
        let mut input = RawInput { events: events.clone(), ..RawInput::default() };
        let mut turnstile = Turnstile::default();
        for (line, is_more) in events.chunks(2).zip([true, false]) {
            assert_eq!(turnstile.admit(&mut input), is_more);
            assert_eq!(std::mem::take(&mut input.events), line);
        }
    }
}
