//! What a frame draws from, and what it asks for. Drawing never changes the game.

use egui::{Id, Response, Ui};

use super::controls::Control;
use super::dialogs::Dialog;
use super::playback::Shown;
use super::sounds::Sound;
use crate::command::Command;
use crate::session::Session;

/// Carried out after the frame is drawn.
pub enum Action {
    Run(Command),
    Submit(String),
    /// Something that cannot even be put as a command, and why.
    Refuse(&'static str),
    Use(Control),
    Open(Dialog),
    CloseDialog,
    /// Leaves the review or the career.
    LeaveScreen,
    Play(Sound),
    /// Shows at once the shots that are still to come.
    CatchUp,
}

pub struct Scene<'a> {
    pub session: &'a Session,
    pub shown: Shown,
    pub now: f64,
    /// Whether a ship is held or selected.
    pub has_ship_in_hand: bool,
    /// How many cells are marked for a volley.
    pub marks: usize,
    pub shows_odds: bool,
    pub menu_was_open: bool,
    pub actions: Vec<Action>,
}

impl Scene<'_> {
    pub fn run(&mut self, command: Command) {
        self.actions.push(Action::Run(command));
    }

    /// Adds `button` as the face of `control`: greyed when it cannot be used, and explained.
    pub fn offer(&mut self, ui: &mut Ui, control: Control, button: impl egui::Widget) -> Response {
        let (face, obstacle) = (control.face(), control.obstacle(self));
        let response = ui.add_enabled(obstacle.is_none(), button);
        if response.clicked() {
            let last = ui.data_mut(|data| {
                data.get_temp_mut_or_default::<Option<Control>>(Id::unique("used")).replace(control)
            });
            // The first half of a double click may have put this button under the pointer.
            if !response.double_clicked() || last == Some(control) {
                self.actions.push(Action::Use(control));
            }
        }
        response.on_disabled_hover_text(obstacle.unwrap_or_default()).on_hover_ui(|ui| {
            ui.label(face.about);
            if let Some(shortcut) = &face.shortcut {
                ui.weak(ui.ctx().format_shortcut(shortcut));
            }
        })
    }
}
