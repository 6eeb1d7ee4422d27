//! Intents and typing, in the forms that widgets need.

use egui::{Context, Event, EventFilter, Key, Response, ScrollArea, Ui, ViewportCommand};

use crate::core::Direction;
use crate::gui::input::intent::Intent;
use crate::language::Transpose as _;

const STEPS: [(Direction, (i32, i32)); 4] = [
    (Direction::North, (-1, 0)),
    (Direction::South, (1, 0)),
    (Direction::West, (0, -1)),
    (Direction::East, (0, 1)),
];

/// Shows `content` in an `area` that follows the focus, Page Up and Page Down.
pub fn scrolled(area: ScrollArea, ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    area.show(ui, |ui| scrolled_by_keys(ui, content));
}

/// The inside of a [`scrolled`] area.
pub fn scrolled_by_keys(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    content(ui);
    for (intent, pages) in [(Intent::PageUp, 0.8), (Intent::PageDown, -0.8)] {
        if ui.is_enabled() && intent.take(ui) {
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

/// The rows and columns that the arrow keys ask a focused grid for.
pub fn take_arrows(response: &Response) -> Option<(i32, i32)> {
    take_steps(response, Intent::Move)
}

/// As [`take_arrows`], with Shift held.
pub fn take_shifted_arrows(response: &Response) -> Option<(i32, i32)> {
    take_steps(response, Intent::Skip)
}

fn take_steps(response: &Response, intent: fn(Direction) -> Intent) -> Option<(i32, i32)> {
    if !response.has_focus() {
        return None;
    }
    let filter =
        EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };
    response.ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    let (_, step) = STEPS.into_iter().find(|step| intent(step.0).take(&response.ctx))?;
    // The filter takes a frame to come into force.
    response.ctx.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
    Some(step.as_drawn())
}

/// Whether the player has just confirmed what is in the text box `field`.
pub fn was_entered(field: &Response) -> bool {
    field.lost_focus() && Intent::Confirm.is_pressed(&field.ctx)
}

/// The older clipboard keys, which egui knows only on Windows. A browser acts on them itself.
pub fn read_clipboard_keys(ctx: &Context) {
    if !cfg!(target_os = "linux") || !ctx.text_edit_focused() {
        return;
    }
    for (intent, request) in [
        (Intent::Cut, ViewportCommand::RequestCut),
        (Intent::Copy, ViewportCommand::RequestCopy),
        (Intent::Paste, ViewportCommand::RequestPaste),
    ] {
        if intent.take(ctx) {
            ctx.send_viewport_cmd(request);
            ctx.request_repaint();
        }
    }
}

/// Lets `edit` change each paste before a text box sees it.
pub fn edit_pastes(ctx: &Context, mut edit: impl FnMut(&mut String)) {
    ctx.input_mut(|input| {
        for event in &mut input.events {
            if let Event::Paste(text) = event {
                edit(text);
            }
        }
    });
}

pub fn is_typing_word(ctx: &Context) -> bool {
    let is_word = |text: &str| text.starts_with(char::is_alphanumeric);
    ctx.input(|input| {
        input.events.iter().any(|it| matches!(it, Event::Text(text) if is_word(text)))
    })
}

/// Whether this frame's first edit, if it has one, is a Backspace or a space. Either mends the end
/// of a selected line, and nobody means it to replace the line.
pub fn edit_continues_line(ctx: &Context) -> Option<bool> {
    let continues = |event: &Event| match event {
        Event::Text(text) => Some(text.starts_with(' ')),
        Event::Key { key, pressed: true, .. } => Some(matches!(key, Key::Backspace | Key::Space)),
        Event::PointerButton { .. } | Event::Paste(_) => Some(false),
        _ => None,
    };
    ctx.input(|input| input.events.iter().find_map(continues))
}
