//! The presets and the player's own rule sets, as cards that show their fleets.

use egui::{Align2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::core::{Choice as _, Orientation, Preset, Rules, Weapon};
use crate::gui::sprites::Sprite;
use crate::gui::theme;
use crate::gui::theme::{Palette, RADIUS};
use crate::gui::widgets::{fitted_label, region, weapon_icons};
use crate::language::{Text, t};
use crate::session::RuleSet;
use crate::words::{About as _, fleet_list, name_by_play, rules_by_play};

const HEIGHT: f32 = 88.0;
const LEAST_WIDTH: f32 = 180.0;
const GAP: f32 = 6.0;

/// Returns the rules of the card that was clicked.
pub fn show(ui: &mut Ui, chosen: Rules, own: &[RuleSet]) -> Option<Rules> {
    let presets = Preset::ALL.iter().map(|&it| (name_by_play(it), it.about(), it.rules()));
    let own = own
        .iter()
        .map(|set| (Text::verbatim(&set.name).printable(), rules_by_play(set.rules), set.rules));
    let cards: Vec<_> = presets.chain(own).collect();
    let columns = ((ui.available_width() + GAP) / (LEAST_WIDTH + GAP)).floor().max(1.0);
    let width = ((ui.available_width() + GAP) / columns - GAP).floor();
    let mut clicked = None;
    for row in cards.chunks(columns as usize) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for (name, about, rules) in row {
                if show_card(ui, width, [name, about], *rules, *rules == chosen) {
                    clicked = Some(*rules);
                }
            }
        });
    }
    clicked
}

fn show_card(
    ui: &mut Ui,
    width: f32,
    [name, about]: [&str; 2],
    rules: Rules,
    is_chosen: bool,
) -> bool {
    let palette = Palette::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(width, HEIGHT), Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(Role::RadioButton, true, is_chosen, t!(new_game_card, name))
    });
    let fill = if response.hovered() { palette.control_hovered } else { palette.control };
    let edge = if is_chosen {
        Stroke::new(2.5, palette.accent_fill)
    } else {
        Stroke::new(1.0, palette.edge)
    };
    ui.painter().rect(rect, RADIUS, fill, edge, StrokeKind::Inside);

    let inner = rect.shrink2(vec2(10.0, 7.0));
    let mut words = region(ui, "card", inner);
    words.spacing_mut().item_spacing.y = 1.0;
    let ink = if is_chosen { palette.accent } else { palette.text };
    fitted_label(&mut words, name, theme::bold(14.5), ink);
    fitted_label(&mut words, about, theme::regular(12.0), palette.muted);
    if rules.has_arsenal() && Preset::of(rules).is_some() {
        for (place, weapon) in (0_u8..).zip([Weapon::Sonar, Weapon::Torpedo, Weapon::Strike]) {
            let at = inner.right_top() + vec2(-7.0 - 19.0 * f32::from(place), 9.0);
            weapon_icons::weapon(ui.painter(), weapon, at, 7.5, palette.focus);
        }
    }
    if Preset::of(rules) == Some(Preset::Ranging) {
        let at = inner.right_top() + vec2(-9.0, 9.0);
        ui.painter().circle_stroke(at, 8.0, (1.5, palette.focus));
        ui.painter().text(at, Align2::CENTER_CENTER, 3, theme::bold(11.0), palette.focus);
    }
    paint_fleet(ui, inner.with_min_y(inner.bottom() - 34.0), rules);
    let tip = t!(new_game_card_tip, size = rules.size(), ships = fleet_list(rules));
    response.on_hover_text(tip).on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}

/// In two rows, as large as fits.
fn paint_fleet(ui: &Ui, room: Rect, rules: Rules) {
    const SPACE: f32 = 0.3;
    let ships = rules.ships();
    let lengths = ships.cell_count() as f32 + SPACE * ships.len() as f32;
    // A row may end short by up to the longest ship.
    let unit = (room.width() / (lengths / 2.0 + 2.5)).min(room.height() / 2.0);
    let mut corner = room.min;
    for &kind in ships.iter() {
        let size = vec2(f32::from(kind.length()), 1.0) * unit;
        if corner.x + size.x > room.right() {
            corner = room.left_center();
        }
        Sprite::Ship(kind)
            .within(Rect::from_min_size(corner, size), Orientation::Horizontal)
            .paint(ui.painter());
        corner.x += size.x + SPACE * unit;
    }
}
