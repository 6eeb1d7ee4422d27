//! Who to play, as cards with faces.

use egui::{Align2, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::core::ai::Opponent;
use crate::core::{Avatar, Choice as _};
use crate::gui::arrange::divide;
use crate::gui::sprites::{Mood, Sprite};
use crate::gui::theme::{self, Palette, RADIUS};
use crate::gui::widgets::line_in;
use crate::language::t;
use crate::words::officer_name;

const LEAST_WIDTH: f32 = 78.0;
const GAP: f32 = 5.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rival {
    Computer(Opponent),
    AtThisScreen,
    OverNetwork,
}

pub fn show(ui: &mut Ui, chosen: &mut Rival) {
    let officer = |&it| {
        let mood = if *chosen == Rival::Computer(it) { Mood::Pleased } else { Mood::Calm };
        (Rival::Computer(it), officer_name(it), Sprite::face(it, mood))
    };
    let mut cards: Vec<_> = Opponent::ALL.iter().map(officer).collect();
    cards.push((Rival::AtThisScreen, t!(new_game_friend), Sprite::avatar(Avatar::Puffin)));
    cards.push((Rival::OverNetwork, t!(new_game_online), Sprite::avatar(Avatar::Fox)));
    let is_one_row = ui.available_width() >= cards.len() as f32 * LEAST_WIDTH;
    let (columns, height) =
        if is_one_row { (cards.len(), 88.0) } else { (cards.len().div_ceil(2), 125.0) };
    let (palette, (_, room)) =
        (Palette::of(ui), ui.allocate_space(vec2(ui.available_width(), height)));
    for (rect, (rival, name, face)) in divide(room, cards.len(), columns, GAP).zip(cards) {
        let (response, is_chosen) = (
            ui.interact(rect, ui.scope_id().with(name.as_str()), Sense::click()),
            rival == *chosen,
        );
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &name));
        let fill = if response.hovered() { palette.control_hovered } else { palette.control };
        let (edge, ink) = match is_chosen {
            true => (Stroke::new(2.5, palette.accent_fill), palette.accent),
            false => (Stroke::new(1.0, palette.edge), palette.text),
        };
        ui.painter().rect(rect, RADIUS, fill, edge, StrokeKind::Inside);
        let (picture, words) = rect.shrink(4.0).split_top_bottom_at_y(rect.bottom() - 22.0);
        face.at(picture.center() + Vec2::Y, picture.height() - 4.0).paint(ui.painter());
        line_in(ui.painter(), words, Align2::CENTER_CENTER, &name, theme::bold(12.5), ink);
        if response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
            *chosen = rival;
        }
    }
}
