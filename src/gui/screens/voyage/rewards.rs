//! The sheet of a hunt that is won: a card for each reward.

use egui::{Align2, CornerRadius, Rect, StrokeKind, Ui, Vec2, vec2};

use crate::core::voyage::{Advice, Deed, Reward, Voyage};
use crate::gui::arrange::{FINGER, divide, take_foot, take_top};
use crate::gui::context::ViewContext;
use crate::gui::screens::voyage::panel;
use crate::gui::screens::voyage::parts::{picture_of, show_hull_line};
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette, RADIUS};
use crate::gui::widgets::{button_at, describe, fitted, line_in, pressable, region};
use crate::language::{Punctuation, Text, t};
use crate::session::Sailing;
use crate::session::commands::DoDeed;
use crate::view::Control;
use crate::words::{gains_of_win, reward_name, reward_sentence};

pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>, mut room: Rect, sailing: &Sailing) {
    let (voyage, palette, is_wide) = (sailing.voyage(), Palette::of(ui), room.width() >= 700.0);
    let mut heading = take_top(
        &mut room,
        if cx.is_small { FINGER } else { 32.0 },
        if is_wide { 8.0 } else { 4.0 },
    );
    let review = heading.with_min_x(heading.right() - 84.0);
    heading.max.x = review.left() - 10.0;
    let (title, hull) = match is_wide {
        true => heading.split_left_right_at_x(heading.right() - 236.0),
        false => heading.split_top_bottom_at_fraction(0.5),
    };
    let (won, font) = (t!(sailing_hunt_won), theme::heavy(if is_wide { 23.0 } else { 15.0 }));
    let half = title.with_max_x(title.center().x);
    let painted = line_in(ui.painter(), half, Align2::LEFT_CENTER, &won, font, palette.accent);
    let choose = t!(sailing_choose_reward);
    let rest = title.with_min_x(painted.right() + 10.0);
    line_in(ui.painter(), rest, Align2::LEFT_CENTER, &choose, theme::regular(14.0), palette.text);
    describe(ui, title, &Text::punctuated([won, choose], Punctuation::Stop));
    show_hull_line(ui, hull, voyage, 0);

    if let Some(message) = panel::advice(cx, sailing).or_else(|| gains_of_win(voyage)) {
        panel::show_advice(
            ui,
            take_foot(&mut room, if is_wide { 20.0 } else { 28.0 }, 4.0),
            &message,
        );
    }
    let (rewards, cards) = (voyage.rewards(), &region(ui, "rewards", room));
    let rects = if is_wide {
        divide(room, rewards.len(), rewards.len().max(1), 14.0)
    } else {
        divide(room, rewards.len(), 1, 4.0)
    };
    for ((number, reward), rect) in (1..).zip(&rewards).zip(rects) {
        if show_card(
            cards,
            rect,
            voyage,
            reward,
            number,
            sailing.hint() == Some(Advice::Take(number)),
        ) {
            cx.run(DoDeed(Deed::Take(number)));
        }
    }
    cx.offer(
        &mut region(ui, "review", review),
        Control::Review,
        button_at(review, &Control::Review.label(), false),
    );
}

/// Returns whether the card was pressed.
fn show_card(
    ui: &Ui,
    rect: Rect,
    voyage: &Voyage,
    reward: &Reward,
    number: usize,
    is_hinted: bool,
) -> bool {
    let (palette, painter, name) = (Palette::of(ui), ui.painter(), reward_name(reward));
    let (kind, sentence) = match *reward {
        Reward::Repair(hull) => {
            let (from, to) = (voyage.hull(), voyage.hull() + voyage.repairable(hull));
            (t!(sailing_kind_repair), t!(sailing_repair, from, to, gain = to - from))
        }
        Reward::Refit(_) => (t!(sailing_kind_refit), reward_sentence(reward)),
        Reward::Stores(_) => (t!(sailing_kind_stores), reward_sentence(reward)),
    };
    let response = pressable(ui, rect, &t!(sailing_take, number, reward = &name), &sentence);
    let is_lit = is_hinted || response.hovered();
    painter.rect_filled(
        rect,
        RADIUS + 2,
        if is_lit { palette.control_hovered } else { palette.control },
    );

    let (is_tall, round) = (rect.height() > 150.0, RADIUS + 2);
    let ((picture, words), corners) = match is_tall {
        true => (
            rect.split_top_bottom_at_y(rect.bottom() - 100.0),
            CornerRadius { nw: round, ne: round, sw: 0, se: 0 },
        ),
        false => (
            rect.split_left_right_at_x(rect.left() + rect.height().min(rect.width() * 0.25)),
            CornerRadius { nw: round, sw: round, ne: 0, se: 0 },
        ),
    };
    Sprite::card(picture_of(reward)).cover(painter, picture, corners);
    let mut words = words.shrink2(if is_tall { vec2(14.0, 9.0) } else { vec2(8.0, 2.0) });
    let title =
        take_top(&mut words, if is_tall { 26.0 } else { 18.0 }, if is_tall { 4.0 } else { 0.0 });
    let key = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(title.height() - 2.0), title);
    painter.rect(key, 5, palette.panel, (1.0, palette.outline), StrokeKind::Inside);
    painter.text(key.center(), Align2::CENTER_CENTER, number, theme::bold(12.0), palette.muted);
    let tag = Rect::from_x_y_ranges(
        key.left() - 0.32 * title.width()..=key.left() - 8.0,
        title.y_range(),
    );
    let tag = line_in(
        painter,
        tag,
        Align2::RIGHT_CENTER,
        &kind.to_uppercase(),
        theme::bold(11.0),
        palette.focus,
    );
    let font = theme::bold(if is_tall { 20.0 } else { 14.5 });
    line_in(
        painter,
        title.with_max_x(tag.left() - 6.0),
        Align2::LEFT_CENTER,
        &name,
        font,
        palette.text,
    );
    let sentence = fitted(
        painter,
        words.size(),
        &sentence,
        theme::regular(if is_tall { 14.0 } else { 12.5 }),
        palette.text,
    );
    painter.galley(words.min, sentence, palette.text);

    let edge = if is_lit { (2.0, palette.accent) } else { (1.0, palette.outline) };
    painter.rect_stroke(rect, round, edge, StrokeKind::Inside);
    response.clicked()
}
