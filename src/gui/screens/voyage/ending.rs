//! The sheet of a voyage that is over: how it ended, where the hull went, and the ways on.

use egui::{Align2, Rect, Ui, Vec2, vec2};

use crate::core::voyage::{Visit, Voyage};
use crate::gui::animation::cheer::paint_confetti;
use crate::gui::arrange::{FINGER, divide, take_foot, take_top};
use crate::gui::context::ViewContext;
use crate::gui::screens::voyage::parts::{RIM, badge, picture_of, pill};
use crate::gui::theme::{self, Palette, RADIUS, on_sea};
use crate::gui::widgets::{
    button_at, describe, fitted, line_in, on_top, paint_section, pressable, region,
};
use crate::language::{Punctuation, Text, t};
use crate::session::VoyageEnd;
use crate::session::commands::AskVoyage;
use crate::view::Control;
use crate::words::{
    ending_sentence, hull_account, sailed_in_brief, visit_sentence, voyage_honours,
};

/// `cheer` runs from 0 to 1 after the last shot.
pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext<'_>,
    mut room: Rect,
    voyage: &Voyage,
    end: &VoyageEnd,
    cheer: Option<f32>,
) {
    let is_wide = room.width() >= 700.0;
    let (mut words, mut account) = room.split_left_right_at_fraction(0.42);
    let buttons = take_foot(if is_wide { &mut words } else { &mut room }, FINGER, 6.0);
    match is_wide {
        true => account.min.x += 20.0,
        false => (words, account) = room.split_top_bottom_at_fraction(0.48),
    }
    show_result(ui, words, voyage, end, is_wide);
    show_account(&mut region(ui, "account", account), cx, voyage, is_wide);

    let next = end
        .opened_danger
        .map_or(Control::NextVoyage.label(), |danger| t!(sailing_next_danger, danger));
    let controls = [
        (Control::NextVoyage, next),
        (Control::Share, Control::Share.label()),
        (Control::Home, Control::Home.label()),
    ];
    for ((control, label), rect) in controls.iter().zip(divide(buttons, 3, 3, 6.0)) {
        cx.offer(
            &mut region(ui, label, rect),
            *control,
            button_at(rect, label, *control == Control::NextVoyage),
        );
    }
    if let Some(age) = cheer.filter(|_| end.sailed.is_won) {
        ui.ctx().request_repaint();
        let painter = on_top(ui).with_clip_rect(ui.max_rect());
        divide(ui.max_rect(), 3, 3, 0.0)
            .zip([0.0, 0.04, 0.02])
            .for_each(|(part, delay)| paint_confetti(&painter, part, age - delay));
    }
}

fn show_result(ui: &Ui, mut room: Rect, voyage: &Voyage, end: &VoyageEnd, is_wide: bool) {
    let (palette, painter, honours) = (Palette::of(ui), ui.painter(), voyage_honours(end));
    let (title, brief) = (t!(sailing_ended, won = end.sailed.is_won), sailed_in_brief(&end.sailed));
    let story = Text::sentences([ending_sentence(voyage), hull_account(voyage)]);
    describe(
        ui,
        room,
        &Text::punctuated(
            [title.clone(), brief.clone(), story.clone()].into_iter().chain(honours.clone()),
            Punctuation::Stop,
        ),
    );
    let (size, ink) = (
        if is_wide { 36.0 } else { 19.0 },
        if end.sailed.is_won { palette.accent } else { palette.bad },
    );
    line_in(
        painter,
        take_top(&mut room, 1.25 * size, 0.0),
        Align2::LEFT_CENTER,
        &title,
        theme::heavy(size),
        ink,
    );
    if is_wide {
        line_in(
            painter,
            take_top(&mut room, 22.0, 6.0),
            Align2::LEFT_CENTER,
            &brief,
            theme::bold(14.0),
            palette.text,
        );
    }
    let (rows, columns) =
        if is_wide { (honours.len(), 1) } else { (honours.len().min(1), honours.len().max(1)) };
    let ribbons = take_foot(&mut room, 24.0 * rows as f32, 0.0);
    for (honour, rect) in honours.iter().zip(divide(ribbons, honours.len().max(1), columns, 2.0)) {
        pill(painter, rect.left_center(), rect, honour, [on_sea::AIM, on_sea::INK]);
    }
    let story = fitted(
        painter,
        room.size(),
        &story,
        theme::regular(if is_wide { 15.0 } else { 12.5 }),
        palette.muted,
    );
    painter.galley(room.min, story, palette.muted);
}

/// A column for each stop, which opens its review.
fn show_account(ui: &mut Ui, cx: &mut ViewContext<'_>, voyage: &Voyage, is_wide: bool) {
    let (mut room, legs) = (ui.max_rect(), voyage.chart().legs().len());
    if is_wide {
        paint_section(ui.painter(), take_top(&mut room, 18.0, 4.0), &t!(sailing_account));
    }
    let most = voyage
        .visits()
        .iter()
        .map(|visit| visit.lost.max(visit.repaired))
        .max()
        .unwrap_or(0)
        .max(1);
    let has_room = room.width() + 2.0 >= (FINGER + 2.0) * legs as f32;
    let places = divide(room, legs, if has_room { legs } else { legs.div_ceil(2) }, 2.0);
    for ((number, visit), rect) in (1..).zip(voyage.visits()).zip(places) {
        let detail = visit_sentence(voyage, visit);
        let response = pressable(ui, rect, &t!(voyage_review_title, stop = number), &detail)
            .on_hover_text(detail);
        let fill = if response.hovered() {
            Palette::of(ui).control_hovered
        } else {
            Palette::of(ui).control
        };
        ui.painter().rect_filled(rect, RADIUS, fill.gamma_multiply(0.6));
        paint_visit(ui, rect.shrink(3.0), visit, most);
        if response.clicked() {
            cx.run(AskVoyage::Review(Some(number)));
        }
    }
}

/// The hull lost and repaired, as bars up to `most`, over the reward that was taken.
fn paint_visit(ui: &Ui, mut rect: Rect, visit: &Visit, most: usize) {
    let (palette, painter, side) =
        (Palette::of(ui), ui.painter(), rect.width().min(rect.height() * 0.3));
    let foot = take_foot(&mut rect, side, 3.0);
    visit
        .reward
        .iter()
        .for_each(|it| badge(painter, foot.center(), side / 2.0, picture_of(it), RIM));
    let bars = [(visit.lost, "−", palette.bad), (visit.repaired, "+", palette.focus)];
    for ((hull, sign, ink), column) in
        bars.into_iter().zip(divide(rect, 2, 2, 1.0)).filter(|it| it.0.0 > 0)
    {
        let height = (column.height() - 14.0) * hull as f32 / most as f32;
        let bar =
            column.with_min_y(column.bottom() - height).shrink2(Vec2::X * column.width() * 0.12);
        painter.rect_filled(bar, 2, ink);
        let font = theme::bold((column.width() * 0.52).clamp(9.0, 12.0).round());
        painter.text(
            bar.center_top() - vec2(0.0, 1.0),
            Align2::CENTER_BOTTOM,
            format!("{sign}{hull}"),
            font,
            ink,
        );
    }
}
