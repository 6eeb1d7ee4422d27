//! The small parts that a voyage's screens share: badges, entries and the hull.

use egui::{Align2, Color32, Label, Painter, Pos2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::core::Choice as _;
use crate::core::voyage::{Effect, Reward, Voyage};
use crate::gui::arrange::{divide, take_left};
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette, RADIUS, on_sea, rgb};
use crate::gui::widgets::{describe, fitted, line_in, text};
use crate::language::t;
use crate::words::{effect_sentence, part_name, reward_name, reward_sentence};

/// Icons are drawn for this ground, in every theme.
pub const NAVY: Color32 = rgb(0x0d1a28);
pub const RIM: Color32 = rgb(0x3a5876);

/// The icon of this `name` on a disc.
pub fn badge(painter: &Painter, centre: Pos2, radius: f32, name: &str, rim: Color32) {
    painter.circle(centre, radius, NAVY, ((radius / 14.0).clamp(1.0, 2.5), rim));
    Sprite::named("icon", name).at(centre, radius * 1.55).paint(painter);
}

/// The name of a reward's icon and picture.
pub fn picture_of(reward: &Reward) -> &str {
    match reward {
        Reward::Repair(_) => "repair",
        Reward::Refit(refit) => &refit.name,
        Reward::Stores(supply) => supply.store.word(),
    }
}

/// A few words on a rounded label with its middle at `centre`, within `bounds`. Returns where it went.
pub fn pill(
    painter: &Painter,
    centre: Pos2,
    bounds: Rect,
    words: &str,
    [fill, ink]: [Color32; 2],
) -> Rect {
    let galley = fitted(painter, vec2(bounds.width() - 16.0, 0.0), words, theme::bold(12.0), ink);
    let rect = Rect::from_center_size(centre, galley.size() + vec2(14.0, 5.0));
    let rect = rect.translate(
        (bounds.min - rect.min).max(Vec2::ZERO) + (bounds.max - rect.max).min(Vec2::ZERO),
    );
    painter.rect(rect, rect.height() / 2.0, fill, (1.0, on_sea::INK), StrokeKind::Outside);
    painter.galley(rect.center() - galley.size() / 2.0, galley, ink);
    rect
}

pub fn paint_sheet(ui: &Ui, rect: Rect) {
    let palette = Palette::of(ui);
    ui.painter().add(ui.visuals().popup_shadow.as_shape(rect, RADIUS + 6));
    let edge = Stroke::new(1.0, palette.accent_fill.gamma_multiply(0.6));
    ui.painter().rect(rect, RADIUS + 6, palette.panel, edge, StrokeKind::Inside);
}

/// An icon, a title and the sentence that explains it, in the flow of `ui`.
pub fn entry(ui: &mut Ui, icon: &str, title: &str, sentence: &str, ink: Color32) {
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 8.0;
        let (_, rect) = ui.allocate_space(Vec2::splat(36.0));
        badge(ui.painter(), rect.center(), 17.0, icon, RIM);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(text(title, theme::bold(14.0), ink)).wrap());
            ui.add(Label::new(text(sentence, theme::regular(13.0), Palette::of(ui).muted)).wrap());
        });
    });
}

pub fn effect_entry(ui: &mut Ui, effect: &Effect, ink: Color32) {
    entry(ui, &effect.name, &part_name(&effect.name), &effect_sentence(effect), ink);
}

pub fn reward_entry(ui: &mut Ui, reward: &Reward) {
    entry(
        ui,
        picture_of(reward),
        &reward_name(reward),
        &reward_sentence(reward),
        Palette::of(ui).text,
    );
}

/// A pip for each point of hull. The `lost` ones after those that are left are picked out.
pub fn paint_pips(painter: &Painter, rect: Rect, voyage: &Voyage, lost: u8) {
    let (palette, most) = (Palette::of(painter.ctx()), usize::from(voyage.flagship().hull));
    let is_low = usize::from(voyage.hull()) * 4 <= most;
    let gap = (rect.width() / most as f32 / 6.0).min(3.0);
    for (index, pip) in (0..).zip(divide(rect, most, most, gap)) {
        let (fill, edge) = match index {
            _ if index < voyage.hull() => {
                (if is_low { palette.bad } else { palette.focus }, palette.edge)
            }
            _ if index - voyage.hull() < lost => (palette.bad.gamma_multiply(0.2), palette.bad),
            _ => (palette.control, palette.edge),
        };
        painter.rect(pip, gap, fill, (1.0, edge), StrokeKind::Inside);
    }
}

/// The shield, the figure and the pips, on one line.
pub fn show_hull_line(ui: &Ui, mut rect: Rect, voyage: &Voyage, lost: u8) {
    let words = t!(sailing_hull, hull = voyage.hull(), most = voyage.flagship().hull);
    describe(ui, rect, &words);
    Sprite::named("icon", "hull").at(take_left(&mut rect, 26.0), 24.0).paint(ui.painter());
    let room = rect.with_max_x(rect.left() + rect.width() * 0.6);
    let figure = line_in(
        ui.painter(),
        room,
        Align2::LEFT_CENTER,
        &words,
        theme::bold(14.0),
        Palette::of(ui).text,
    );
    let pips = Rect::from_x_y_ranges(
        figure.right() + 8.0..=rect.right(),
        rect.center().y - 7.0..=rect.center().y + 7.0,
    );
    paint_pips(ui.painter(), pips, voyage, lost);
}
