//! The pointer, in the form that the grids need.

use egui::{Event, MouseWheelUnit, PointerButton, Popup, Pos2, Ui};

/// What the pointer did this frame, where no dialog or menu was in the way.
///
/// egui's own clicks are lost if the button is held long or the mouse slips, and its drags end
/// on a right click. Neither suits a grid.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub at: Option<Pos2>,
    pub has_moved: bool,
    pub pressed: Option<Pos2>,
    /// Reported wherever it happens, so that a drag always ends.
    pub released: Option<Pos2>,
    /// Whether the right button went down, and where it came up.
    pub right_clicked: bool,
    pub right_released: Option<Pos2>,
    /// In notches, either way.
    pub wheel: f32,
    pub is_touch: bool,
}

impl Pointer {
    /// `was_covered`: a press that closes a menu or the log should do nothing else.
    pub fn read(ui: &Ui, was_covered: bool) -> Self {
        let is_ours = |at: &Pos2| {
            let on_top = ui.ctx().layer_id_at(*at).is_none_or(|layer| layer == ui.layer_id());
            on_top && ui.is_enabled() && !was_covered && !Popup::is_any_open(ui)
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
                (PointerButton::Secondary, false) => self.right_released = Some(pos),
                _ => {}
            },
            Event::PointerMoved(_) => self.has_moved = true,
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
