//! Paces raw input, so that each event meets the screen that the player saw.

use std::collections::VecDeque;

use egui::{Context, Event, Id, Key, PointerButton, RawInput};

use crate::core::{Choice as _, Direction};
use crate::gui::input::intent::arrow;
use crate::gui::input::presses::Presses;

/// What a click has opened is measured in one frame and drawn in the next.
const FRAMES_TO_SETTLE: u8 = 3;

const INPUT_TIME: &str = "input time";

/// Lets through at most one deciding event a frame, such as Enter, Tab or a click.
///
/// Widgets see a frame's input all at once. Without this, two lines typed during one slow frame
/// would run together, and a quick second click would act on the state before the first.
#[derive(Default)]
pub struct InputQueue {
    /// Each event, with the time that it happened.
    waiting: VecDeque<(Event, f64)>,
    presses: Presses,
    /// Frames until the screen shows what the last click did.
    unsettled: u8,
    needs_frame: bool,
}

impl egui::Plugin for InputQueue {
    fn debug_name(&self) -> &'static str {
        "input queue"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        // egui may draw a frame twice. Input belongs to the first pass.
        if ctx.current_pass_index() == 0 {
            self.needs_frame = self.admit(ctx, input);
        }
    }

    fn on_end_pass(&mut self, ui: &mut egui::Ui) {
        if self.needs_frame {
            ui.ctx().request_repaint();
        }
    }
}

impl InputQueue {
    /// Returns whether another frame is needed.
    fn admit(&mut self, ctx: &Context, input: &mut RawInput) -> bool {
        self.presses.merge_echoes(&mut input.events);
        let last_frame = ctx.input(|input| input.time);
        let now = input.time.unwrap_or(last_frame + f64::from(input.predicted_dt));
        // Events carry no time. A press that arrives after a busy frame may be as old as that frame.
        let pressed_at = if self.needs_frame { last_frame } else { now };
        self.waiting.extend(input.events.drain(..).map(|event| match event {
            Event::PointerButton { pressed: true, .. } => (event, pressed_at),
            _ => (event, now),
        }));
        let mut input_time = now;
        self.unsettled = self.unsettled.saturating_sub(1);
        while let Some(&(ref event, time)) = self.waiting.front() {
            let (is_deciding, must_wait) = match *event {
                Event::PointerButton { pressed, .. } => (true, pressed && self.unsettled > 0),
                Event::Key { key, pressed, modifiers, .. } => {
                    (pressed && (modifiers.command || is_deciding(key)), false)
                }
                _ => (false, false),
            };
            let is_enter = matches!(event, Event::Key { key: Key::Enter, .. });
            let is_text = |earlier: &Event| matches!(earlier, Event::Text(_) | Event::Paste(_));
            // Enter may share a frame with the line that it ends.
            if must_wait || (is_deciding && !is_enter && input.events.iter().any(is_text)) {
                break;
            }
            if matches!(
                event,
                Event::PointerButton { button: PointerButton::Primary, pressed: false, .. }
            ) {
                self.unsettled = FRAMES_TO_SETTLE;
            }
            if let Some((event, _)) = self.waiting.pop_front() {
                self.presses.filter(ctx, time, event, &mut input.events);
            }
            if is_deciding {
                input_time = time;
                break;
            }
        }
        ctx.data_mut(|data| data.insert_temp(Id::unique(INPUT_TIME), input_time));
        !self.waiting.is_empty() || self.unsettled > 0
    }
}

fn is_deciding(key: Key) -> bool {
    matches!(key, Key::Enter | Key::Tab | Key::Escape | Key::F6)
        || Direction::ALL.iter().any(|&direction| arrow(direction) == key)
}

/// Whether the player did anything in this frame.
pub fn has_input(ctx: &Context) -> bool {
    let is_idle = |event: &Event| {
        matches!(event, Event::PointerGone | Event::WindowFocused(false) | Event::MouseMoved(_))
    };
    ctx.input(|input| !input.events.iter().all(is_idle))
}

/// When the player did what this frame acts on. Slow frames make that earlier than the frame.
pub fn input_time(ctx: &Context) -> f64 {
    ctx.data(|data| data.get_temp(Id::unique(INPUT_TIME))).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use egui::Modifiers;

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
        let mut input_queue = InputQueue::default();
        for (line, is_more) in events.chunks(2).zip([true, false]) {
            assert_eq!(input_queue.admit(&Context::default(), &mut input), is_more);
            assert_eq!(std::mem::take(&mut input.events), line);
        }
    }
}
