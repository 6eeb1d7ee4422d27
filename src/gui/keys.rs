//! Keys that act wherever the focus is.

use egui::{Context, Event, Key};

use super::board::Board;
use super::command_box::CommandBox;
use super::controls::Control;
use super::input::take_key;
use super::{Action, Scene};
use crate::core::Phase;

pub fn read_shortcuts(ctx: &Context, scene: &mut Scene<'_>, box_is_empty: bool) {
    for control in Control::ALL {
        // While there is text, the box's own undo has these keys.
        let is_free =
            control.obstacle(scene).is_none() && (control != Control::Undo || box_is_empty);
        let Some(mut shortcut) = control.face().shortcut.filter(|_| is_free) else { continue };
        let mut is_pressed = ctx.input_mut(|input| input.consume_shortcut(&shortcut));
        if shortcut.logical_key == Key::Plus {
            // On most keyboards, that is the same key without Shift.
            shortcut.logical_key = Key::Equals;
            is_pressed |= ctx.input_mut(|input| input.consume_shortcut(&shortcut));
        }
        if is_pressed {
            scene.actions.push(Action::Use(control));
        }
    }
}

/// With a ship in the hand, R turns it and is not typed.
pub fn take_letter_r(ctx: &Context) -> bool {
    ctx.input_mut(|input| {
        input
            .events
            .retain(|event| !matches!(event, Event::Text(text) if text.eq_ignore_ascii_case("r")))
    });
    take_key(ctx, Key::R)
}

/// A word begun on a grid goes to the command box, unless the grid has a use for its first letter.
pub fn send_typing_to_box(ctx: &Context, phase: Phase) {
    let is_word = |text: &str| {
        text.starts_with(char::is_alphanumeric)
            && !(phase == Phase::Deployment && text.eq_ignore_ascii_case("r"))
    };
    let is_typing = ctx.input(|input| {
        input.events.iter().any(|it| matches!(it, Event::Text(text) if is_word(text)))
    });
    if is_typing && Board::focused(ctx).is_some() {
        ctx.memory_mut(|memory| memory.request_focus(CommandBox::id()));
    }
}
