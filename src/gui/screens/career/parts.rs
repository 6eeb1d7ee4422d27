//! What the career's tabs share: an emblem, an invitation, and rows of figures and of entries.

use egui::{Align2, Color32, Label, Painter, Pos2, Rect, ScrollArea, Ui, vec2};

use crate::core::Avatar;
use crate::gui::arrange::{FINGER, divide};
use crate::gui::context::ViewContext;
use crate::gui::input::scrolled;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette, RADIUS, rgb};
use crate::gui::widgets::{button_at, card_at, describe, line_in, paint_section, region, text};
use crate::language::{Punctuation, Text};
use crate::view::Control;

/// The picture of a way to play, and the colour that glows round it.
#[derive(Clone, Copy)]
pub enum Badge {
    Icon(&'static str, Color32),
    Friends([Avatar; 2], Color32),
}

pub const BATTLES: Badge = Badge::Icon("career", rgb(0xffb84d));
pub const MISSIONS: Badge = Badge::Icon("campaign", rgb(0xe0c88a));
pub const HUNTS: Badge = Badge::Icon("streak", rgb(0xff8a5c));
pub const PUZZLES: Badge = Badge::Icon("puzzles", rgb(0xa98bf0));
pub const VOYAGES: Badge = Badge::Icon("voyage", rgb(0x4aa8e8));
pub const ONE_SCREEN: Badge = Badge::Friends([Avatar::Puffin, Avatar::Fox], rgb(0x4cc9b4));
pub const NETWORK: Badge = Badge::Friends([Avatar::Whale, Avatar::Otter], rgb(0x4aa8e8));

impl Badge {
    pub fn paint(self, painter: &Painter, centre: Pos2, radius: f32) {
        let (Self::Icon(_, glow) | Self::Friends(_, glow)) = self;
        for reach in [1.15, 1.5] {
            painter.circle_filled(centre, radius * reach, glow.gamma_multiply(0.12));
        }
        match self {
            Self::Icon(name, _) => {
                Sprite::named("icon", name).at(centre, 1.9 * radius).paint(painter)
            }
            Self::Friends(pair, _) => {
                for (avatar, side) in pair.into_iter().zip([-0.5, 0.5]) {
                    let at = centre + vec2(side * radius, 0.0);
                    Sprite::avatar(avatar).at(at, 1.35 * radius).paint(painter);
                }
            }
        }
    }
}

/// For a tab with nothing in it yet: what will be there, and a button to start.
pub fn invite(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    badge: Badge,
    about: &str,
    (control, label): (Control, &str),
) {
    let spare = (ui.available_height() - 256.0).max(0.0);
    scrolled(ScrollArea::vertical().id_salt("invitation").auto_shrink(false), ui, |ui| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 116.0 + spare * 0.3));
        badge.paint(ui.painter(), rect.center_bottom() - vec2(0.0, 60.0), 36.0);
        ui.vertical_centered(|ui| {
            ui.set_max_width(ui.available_width().min(420.0));
            ui.add(Label::new(text(about, theme::regular(15.5), Palette::of(ui).text)).wrap());
        });
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), FINGER + 16.0));
        let rect = Rect::from_center_size(row.center(), vec2(220.0, FINGER));
        cx.offer(&mut region(ui, "start", rect), control, button_at(rect, label, true));
    });
}

/// A card for each name and figure, side by side.
pub fn show_figures(ui: &mut Ui, figures: &[(Text, usize)]) {
    let (palette, (_, row)) =
        (Palette::of(ui), ui.allocate_space(vec2(ui.available_width(), 68.0)));
    for ((name, figure), rect) in figures.iter().zip(divide(row, figures.len(), figures.len(), 8.0))
    {
        let figure = &figure.to_string();
        card_at(ui, rect);
        let (top, foot) = rect.shrink2(vec2(12.0, 6.0)).split_top_bottom_at_fraction(0.45);
        paint_section(ui.painter(), top, name);
        line_in(ui.painter(), foot, Align2::LEFT_CENTER, figure, theme::heavy(24.0), palette.text);
        describe(
            ui,
            rect,
            &Text::punctuated([name.clone(), Text::verbatim(figure)], Punctuation::Colon),
        );
    }
}

/// One of the latest puzzles or voyages.
pub fn show_entry(ui: &mut Ui, badge: Badge, title: &Text, detail: &Text) {
    let (palette, (_, rect)) =
        (Palette::of(ui), ui.allocate_space(vec2(ui.available_width(), 48.0)));
    ui.painter().rect_filled(rect, RADIUS, palette.control);
    badge.paint(ui.painter(), rect.left_center() + vec2(25.0, 0.0), 14.0);
    let words = rect.shrink(5.0).with_min_x(rect.left() + 52.0);
    let (top, foot) = words.split_top_bottom_at_fraction(0.5);
    line_in(ui.painter(), top, Align2::LEFT_CENTER, title, theme::bold(14.0), palette.text);
    line_in(ui.painter(), foot, Align2::LEFT_CENTER, detail, theme::regular(13.0), palette.muted);
    describe(ui, rect, &Text::joined([title.clone(), detail.clone()], " · "));
}
