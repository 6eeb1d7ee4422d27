//! What a touch screen needs beyond what eframe does for it.

use egui::output::OutputEvent;
use egui::{Context, PlatformOutput, Pos2, Role, Vec2, vec2};

use crate::platform::window;

/// Points round a text field that look like part of it: its frame, and the command box's prompt.
const FIELD_MARGIN: Vec2 = vec2(28.0, 6.0);

/// The command box nearly always has the focus. The on-screen keyboard, which would cover half
/// of the game, must wait until a text box is tapped.
#[derive(Clone, Copy, PartialEq)]
pub enum ScreenKeyboard {
    Allowed,
    Withheld,
    /// Where a tap fell, kept until a text box has the focus and can be compared with it.
    TappedAt(Pos2),
}

impl ScreenKeyboard {
    pub fn for_this_device() -> Self {
        let query = window().and_then(|window| window.match_media("(pointer: coarse)"));
        let is_for_fingers = query.ok().flatten().is_some_and(|query| query.matches());
        if is_for_fingers { Self::Withheld } else { Self::Allowed }
    }

    /// Real keys still type while the on-screen keyboard is withheld.
    pub fn govern(&mut self, ctx: &Context, output: &mut PlatformOutput) {
        ctx.input(|input| {
            if let Some(at) = input.pointer.interact_pos().filter(|_| input.pointer.any_released())
            {
                *self = if input.any_touches() { Self::TappedAt(at) } else { Self::Allowed };
            }
        });
        match *self {
            Self::TappedAt(_) if has_pressed_button(output) => *self = Self::Withheld,
            Self::TappedAt(at) if output.ime.is_some() => {
                // The rectangle in `output.ime` is only that of the letters.
                let field = ctx.memory(|memory| memory.focused()).and_then(|id| {
                    ctx.viewport(|viewport| Some(viewport.prev_pass.widgets.get(id)?.rect))
                });
                let is_on_field = field.is_some_and(|it| it.expand2(FIELD_MARGIN).contains(at));
                *self = if is_on_field { Self::Allowed } else { Self::Withheld };
            }
            _ => {}
        }
        output.ime.take_if(|_| *self != Self::Allowed);
    }
}

fn has_pressed_button(output: &PlatformOutput) -> bool {
    let is_press =
        |event: &OutputEvent| matches!(event, OutputEvent::Clicked(it) if it.role == Role::Button);
    output.events.iter().any(is_press)
}
