//! A button with a picture, and a word or two.

use egui::{Align2, Color32, Rect, Response, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::gui::theme::{self, Palette, RADIUS};
use crate::gui::widgets::icons::Icon;
use crate::gui::widgets::{centred, fitted, pressable};

const KEY_SIDE: f32 = 48.0;
/// The least height that has the label under the key.
const LEAST_FOR_KEY: f32 = 64.0;

pub struct Tool<'a> {
    pub rect: Rect,
    pub label: &'a str,
    pub icon: Icon,
    pub tint: Color32,
    pub is_primary: bool,
    /// Things that wait behind the button, and how a screen reader tells of them.
    pub badge: Option<(usize, &'a str)>,
}

impl egui::Widget for Tool<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let Self { rect, label, icon, tint, is_primary, badge } = self;
        let response = pressable(ui, rect, label, badge.map_or("", |it| it.1));
        let (painter, palette, is_key) =
            (ui.painter(), Palette::of(ui), rect.height() >= LEAST_FOR_KEY);
        let side = KEY_SIDE.min(rect.height() - 24.0);
        let key = if is_key {
            Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(side), rect)
        } else {
            rect
        };
        let (fill, tint, ink) = match (is_primary, response.hovered()) {
            (true, _) => (palette.accent_fill, palette.on_accent, palette.on_accent),
            (false, true) => (palette.control_hovered, tint, palette.text),
            (false, false) => (palette.control, tint, palette.text),
        };
        if is_key && palette.is_dark {
            painter.rect_filled(
                key.translate(Vec2::Y * 2.0),
                RADIUS + 2,
                Color32::from_black_alpha(110),
            );
        }
        let edge = if is_key { palette.outline } else { palette.edge };
        painter.rect(key, RADIUS + 2, fill, Stroke::new(1.0, edge), StrokeKind::Inside);

        let words = |room: Vec2, size, ink| fitted(painter, room, label, theme::bold(size), ink);
        let (icon_at, galley, room, align) = if is_key {
            let room = rect.with_min_y(key.bottom() + 5.0);
            let ink = if is_primary { palette.accent } else { palette.muted };
            (key.center(), words(room.size(), 12.0, ink), room, Align2::CENTER_TOP)
        } else if rect.width() >= 125.0 || rect.height() < 40.0 {
            let galley = words(rect.size() - vec2(44.0, 4.0), 14.0, ink);
            let left = rect.center().x - (galley.size().x + 28.0) / 2.0;
            (
                rect.left_center() + Vec2::X * (left + 10.0 - rect.left()),
                galley,
                rect.with_min_x(left + 28.0),
                Align2::LEFT_CENTER,
            )
        } else {
            let room = rect.shrink(2.0).with_min_y(rect.center().y + 4.0);
            match words(room.size(), 11.5, ink) {
                // The words matter more than the picture.
                galley if galley.elided => (
                    egui::Pos2::ZERO,
                    words(rect.size() - Vec2::splat(4.0), 11.5, ink),
                    rect,
                    Align2::CENTER_CENTER,
                ),
                galley => (rect.center() - Vec2::Y * 8.0, galley, room, Align2::CENTER_CENTER),
            }
        };
        if key.contains(icon_at) {
            icon(painter, icon_at, tint);
        }
        let place = align.align_size_within_rect(galley.size(), room);
        painter.galley(
            place.min,
            if align.x() == egui::Align::Center { centred(galley) } else { galley },
            ink,
        );
        if let Some((count, _)) = badge {
            let corner = key.right_top() + if is_key { Vec2::ZERO } else { vec2(-11.0, 11.0) };
            painter.circle_filled(corner, 9.0, palette.accent_fill);
            painter.text(
                corner,
                Align2::CENTER_CENTER,
                count.min(99),
                theme::bold(11.0),
                palette.on_accent,
            );
        }
        response
    }
}
