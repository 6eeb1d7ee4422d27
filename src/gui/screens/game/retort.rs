//! A grid's answer to a press that did nothing.

use egui::accesskit::Live;
use egui::{Pos2, Rect, Role, Sense, Ui, WidgetInfo};

use crate::gui::board::marks;
use crate::gui::theme::on_sea;
use crate::gui::widgets::on_top;
use crate::language::Text;

const SECONDS: f64 = 2.5;

#[derive(Default)]
pub struct Retort(Option<(Pos2, Text, f64)>);

impl Retort {
    pub fn give(&mut self, at: Pos2, words: Text, now: f64) {
        self.0 = Some((at, words, now + SECONDS));
    }

    /// Until its time is up, or the player does something else.
    pub fn show(&mut self, ui: &Ui, now: f64) {
        let has_moved_on = ui.input(|input| input.pointer.any_pressed()) || !ui.is_enabled();
        self.0.take_if(|it| it.2 <= now || has_moved_on);
        let Some((at, words, until)) = &self.0 else { return };
        marks::caption(&on_top(ui), *at, words, on_sea::AIM);
        let node = ui.interact(Rect::from_pos(*at), ui.scope_id().with("retort"), Sense::hover());
        node.widget_info(|| WidgetInfo::labeled(Role::Status, true, words));
        ui.ctx().accesskit_node_builder(node.id, |node| node.set_live(Live::Polite));
        ui.ctx().request_repaint_after_secs((until - now) as f32);
    }
}
