//! What covers the screen while two people change places.

use egui::{Align, Color32, Label, Layout, Mesh, Painter, Rect, Ui, UiBuilder, pos2, vec2};

use crate::gui::board::jitter;
use crate::gui::context::BattleContext;
use crate::gui::sprites::Sprite;
use crate::gui::theme;
use crate::gui::theme::{on_sea, seat_colour};
use crate::gui::widgets::{primary, text};
use crate::language::t;
use crate::view::Control;
use crate::words::seat_names;

const CLOTH: Color32 = Color32::from_rgb(0x16, 0x2c, 0x4a);
const FOLD: Color32 = Color32::from_rgb(0x0a, 0x16, 0x28);
const FOLD_WIDTH: f32 = 34.0;

pub fn show(ui: &mut Ui, cx: &mut BattleContext<'_>) {
    let (view, room) = (cx.view, ui.max_rect().with_min_y(ui.max_rect().top() + 8.0));
    let (names, colour) = (seat_names(view), seat_colour(view.seat));
    paint_cloth(ui.painter(), room, colour);

    let is_roomy = room.height() > 380.0 && room.width() > 600.0;
    let size = vec2((room.width() - 32.0).min(620.0), if is_roomy { 330.0 } else { 250.0 });
    let middle =
        UiBuilder::new().id_salt("curtain").max_rect(Rect::from_center_size(room.center(), size));
    let ui = &mut ui.new_child(middle.layout(Layout::top_down(Align::Center)));
    ui.spacing_mut().item_spacing.y = if is_roomy { 14.0 } else { 8.0 };

    let (_, ship) = ui.allocate_space(vec2(size.x, if is_roomy { 64.0 } else { 40.0 }));
    Sprite::Ship(view.rules().ships()[0]).at(ship.center(), ship.height()).paint(ui.painter());
    let title = t!(battle_curtain_title, name = &names[view.seat]);
    ui.add(Label::new(text(title, theme::bold(if is_roomy { 32.0 } else { 21.0 }), colour)).wrap());
    let advice = t!(battle_curtain_advice, name = &names[view.seat.other()]);
    ui.add(
        Label::new(text(advice, theme::regular(if is_roomy { 17.0 } else { 14.0 }), on_sea::FOAM))
            .wrap(),
    );
    ui.add_space(4.0);
    let button = primary(ui, &Control::Ready.label()).fill(colour).min_size(vec2(220.0, 46.0));
    cx.offer(ui, Control::Ready, button);
}

fn paint_cloth(painter: &Painter, room: Rect, hem: Color32) {
    let (mut cloth, folds) = (Mesh::default(), (room.width() / FOLD_WIDTH).ceil() as u32);
    for fold in 0..=folds {
        let x = egui::lerp(room.x_range(), fold as f32 / folds as f32);
        let shade = if fold % 2 == 0 {
            FOLD
        } else {
            FOLD.lerp_to_gamma(CLOTH, 0.6 + 0.4 * jitter(fold as usize, 0))
        };
        cloth.colored_vertex(pos2(x, room.top()), shade.lerp_to_gamma(FOLD, 0.5));
        cloth.colored_vertex(pos2(x, room.bottom()), shade);
        if let Some(left) = (2 * fold).checked_sub(2) {
            cloth.add_triangle(left, left + 1, left + 2);
            cloth.add_triangle(left + 1, left + 2, left + 3);
        }
    }
    painter.add(cloth);
    painter.rect_filled(room.with_min_y(room.bottom() - 5.0), 0, hem);
}
