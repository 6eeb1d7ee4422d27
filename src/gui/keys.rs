//! Keys that act wherever the focus is.

use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::core::Phase;
use crate::gui::action::Action;
use crate::gui::board::Board;
use crate::gui::command_box::CommandBox;
use crate::gui::context::ViewContext;
use crate::gui::controls::Control;
use crate::gui::input::take_press;

pub fn read_shortcuts(ctx: &Context, cx: &mut ViewContext<'_>, box_is_empty: bool) {
    let has_press = |event: &Event| matches!(event, Event::Key { pressed: true, .. });
    if !ctx.input(|input| input.events.iter().any(has_press)) {
        return;
    }
    for &control in Control::ALL {
        let Some(KeyboardShortcut { modifiers, logical_key }) = control.shortcut() else {
            continue;
        };
        // A text box's own undo has these keys, unless it is the command box and is empty.
        let is_in_form =
            || ctx.text_edit_focused() && !ctx.memory(|memory| memory.has_focus(CommandBox::id()));
        if cx.obstacle(control).is_some()
            || (control == Control::Undo && (!box_is_empty || is_in_form()))
        {
            continue;
        }
        let mut press = take_press(ctx, modifiers, logical_key);
        if logical_key == Key::Plus {
            // On most keyboards, plus is the equals key with Shift.
            let shifted = || take_press(ctx, modifiers | Modifiers::SHIFT, Key::Plus);
            press = press.or_else(shifted).or_else(|| take_press(ctx, modifiers, Key::Equals));
        }
        if press.is_some_and(|is_repeat| !is_repeat || control.repeats()) {
            cx.actions.push(Action::Use(control));
        }
    }
}

/// A word begun on a grid goes to the command box, unless the grid has a use for its first letter.
pub fn send_typing_to_box(ctx: &Context, phase: Phase) {
    let is_word = |event: &Event| matches!(event, Event::Text(text) if text.starts_with(char::is_alphanumeric));
    let is_typing = ctx.input(|input| {
        input.events.iter().any(is_word)
            && !(phase == Phase::Deployment && input.key_pressed(Key::R))
    });
    if is_typing && Board::focused(ctx).is_some() {
        ctx.memory_mut(|memory| memory.request_focus(CommandBox::id()));
    }
}
