//! Keys, in the forms that widgets need.

use egui::{Context, Event, EventFilter, Key, Modifiers, Response, Ui};

const ARROWS: [(Key, (i32, i32)); 4] = [
    (Key::ArrowUp, (-1, 0)),
    (Key::ArrowDown, (1, 0)),
    (Key::ArrowLeft, (0, -1)),
    (Key::ArrowRight, (0, 1)),
];

pub(super) fn is_arrow(key: Key) -> bool {
    ARROWS.iter().any(|arrow| arrow.0 == key)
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

/// Takes a press of `key` with just these modifiers, so that nothing else acts on it. Returns
/// whether it came from the key being held down.
pub fn take_press(ctx: &Context, wanted: Modifiers, key: Key) -> Option<bool> {
    ctx.input_mut(|input| {
        let (place, repeat) =
            input.events.iter().enumerate().find_map(|(place, event)| match *event {
                Event::Key { key: found, pressed: true, modifiers, repeat, .. } => {
                    (found == key && modifiers.matches_exact(wanted)).then_some((place, repeat))
                }
                _ => None,
            })?;
        input.events.remove(place);
        Some(repeat)
    })
}

/// The same, with no modifier.
pub fn take_key(ctx: &Context, key: Key) -> bool {
    take_press(ctx, Modifiers::NONE, key).is_some()
}

/// Takes the R key, and with it whatever letter it types in this keyboard's layout.
pub fn take_letter_r(ctx: &Context) -> bool {
    let is_pressed = take_key(ctx, Key::R) || take_press(ctx, Modifiers::SHIFT, Key::R).is_some();
    let is_its_letter = |event: &Event| matches!(event, Event::Text(text) if is_pressed || text.eq_ignore_ascii_case("r"));
    ctx.input_mut(|input| input.events.retain(|event| !is_its_letter(event)));
    is_pressed
}
