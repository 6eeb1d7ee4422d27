//! What a touch screen needs beyond what eframe does for it.

use egui::{Context, Event, PlatformOutput, Pos2, RawInput};

use crate::platform::window;

/// Points round a text box that a finger may miss it by.
const FINGER_SLACK: f32 = 10.0;

/// eframe reports a finger twice, as a pointer and as a touch, which would make one tap two.
#[derive(Default)]
pub struct Echoes {
    last: Option<(Pos2, bool)>,
}

impl Echoes {
    pub fn remove(&mut self, input: &mut RawInput) {
        input.events.retain(|event| match *event {
            Event::PointerButton { pos, pressed, button: egui::PointerButton::Primary, .. } => {
                let last = self.last.replace((pos, pressed));
                !last.is_some_and(|(at, was)| was == pressed && at.distance(pos) < FINGER_SLACK)
            }
            _ => true,
        });
    }
}

/// The command box nearly always has the focus. The on-screen keyboard, which would cover half
/// of the game, must wait until a text box is tapped.
#[derive(Clone, Copy, PartialEq)]
pub enum ScreenKeyboard {
    Allowed,
    Withheld,
    /// Until a text box has the focus, to compare this with.
    TappedAt(Pos2),
}

impl ScreenKeyboard {
    pub fn for_this_device() -> Self {
        let query = window().and_then(|window| window.match_media("(pointer: coarse)"));
        let is_for_fingers = query.ok().flatten().is_some_and(|query| query.matches());
        if is_for_fingers { Self::Withheld } else { Self::Allowed }
    }

    /// Real keys still type while it is withheld.
    pub fn govern(&mut self, ctx: &Context, output: &mut PlatformOutput) {
        ctx.input(|input| {
            if let Some(at) = input.pointer.interact_pos().filter(|_| input.pointer.any_released())
            {
                *self = if input.any_touches() { Self::TappedAt(at) } else { Self::Allowed };
            }
        });
        if let (Self::TappedAt(at), Some(text_box)) = (*self, output.ime) {
            let is_on_box = text_box.rect.expand(FINGER_SLACK).contains(at);
            *self = if is_on_box { Self::Allowed } else { Self::Withheld };
        }
        output.ime.take_if(|_| *self != Self::Allowed);
    }
}
