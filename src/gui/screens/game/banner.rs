//! The headline: whose turn it is, what has just happened, and what to do next.

use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align, Align2, Color32, Direction, Galley, Painter, Rect, Shape, Stroke, Ui, Vec2, vec2,
};

use crate::core::{Seat, Status};
use crate::gui::arrange::{Arrangement, PEOPLE_ROW, divide, take_top};
use crate::gui::context::BattleContext;
use crate::gui::screens::game::advice::advice;
use crate::gui::screens::game::people;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette, RADIUS, on_sea, seat_colour};
use crate::gui::widgets::{GOLD, describe, fitted, fitted_label, headline};
use crate::language::Text;
use crate::view::{Headline, Mood};
use crate::words::{LastTurn, last_turns};

/// The width of the mark before a side's last turn, and the room between the two turns.
const MARK: f32 = 25.0;
const BETWEEN: f32 = 28.0;

/// The title, each side's last turn, and a line of advice. A small window has the title in its top
/// bar, and the faces here.
///
/// No sentence is cut short. Returns the shapes of words that outgrow the banner even when small, to
/// paint over the rest.
pub fn show(ui: &Ui, cx: &BattleContext<'_>, places: &Arrangement) -> Vec<Shape> {
    let (mut room, is_roomy) = (places.banner, places.banner.height() > 80.0 && !cx.is_small);
    if cx.is_small {
        show_faces(ui, cx, &mut room);
    } else {
        paint_backdrop(ui.painter(), room.with_min_y(ui.max_rect().top()));
        room = room
            .with_min_y(room.top() + if is_roomy { 7.0 } else { 2.0 })
            .with_max_y(room.bottom() - 3.0);
        paint_title(ui, cx, take_top(&mut room, if is_roomy { 33.0 } else { 24.0 }, 0.0), places);
    }
    show_news(ui, cx, room, if is_roomy { 14.5 } else { 12.5 })
}

/// Both people where the banner is tall, and else the other side's face.
fn show_faces(ui: &Ui, cx: &BattleContext<'_>, room: &mut Rect) {
    let seats = &Seat::BOTH[..if cx.view.battle.is_one_sided() { 1 } else { 2 }];
    if room.height() >= PEOPLE_ROW + 30.0 {
        let row = take_top(room, PEOPLE_ROW, 0.0).with_min_y(room.top() - PEOPLE_ROW + 6.0);
        for ((&seat, rect), side) in
            seats.iter().zip(divide(row, 2, 2, 8.0)).zip([Align::Min, Align::Max])
        {
            people::show(ui, cx, seat, rect, side);
        }
    } else if seats.len() == 2 && !cx.mode.is_shared {
        let face =
            Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(room.height() - 3.0), *room);
        people::show_face(ui, cx, Seat::Two, face);
        room.max.x = face.left() - 2.0;
    }
    *room = room.shrink2(Vec2::X * 4.0);
}

/// A glow, and a line that fades out to both sides.
fn paint_backdrop(painter: &Painter, rect: Rect) {
    let palette = Palette::of(painter.ctx());
    let line = rect.with_min_y(rect.bottom() - 1.5);
    for (rect, colour) in [(rect, palette.control), (line, palette.accent_fill)] {
        let (left, right) = rect.split_left_right_at_fraction(0.5);
        painter.add(Shape::gradient_rect(
            left,
            Direction::LeftToRight,
            [Color32::TRANSPARENT, colour],
        ));
        painter.add(Shape::gradient_rect(
            right,
            Direction::LeftToRight,
            [colour, Color32::TRANSPARENT],
        ));
    }
}

fn paint_title(ui: &Ui, cx: &BattleContext<'_>, room: Rect, places: &Arrangement) {
    let (painter, palette, Headline { words, mood }) =
        (ui.painter(), Palette::of(ui), &cx.mode.headline);
    let (flag, room) = (painter.add(Shape::Noop), room.shrink2(Vec2::X * 40.0));
    let colours = match *mood {
        Mood::Flag(_) => [on_sea::INK; 2],
        Mood::Bad => [palette.bad; 2],
        Mood::Plain | Mood::Good if palette.is_dark => GOLD,
        Mood::Plain | Mood::Good => [palette.accent; 2],
    };
    let inset = if matches!(mood, Mood::Flag(_)) { vec2(12.0, 2.0) } else { Vec2::ZERO };
    let mut title = headline(
        painter,
        room.shrink2(inset),
        Align2::CENTER_CENTER,
        &words.to_uppercase(),
        colours,
    );
    title = Rect::from_x_y_ranges(title.x_range().expand(inset.x), room.y_range());
    describe(ui, title, words);
    let ink = match *mood {
        Mood::Flag(seat) => {
            painter.set(flag, Shape::rect_filled(title, RADIUS, seat_colour(seat)));
            palette.text
        }
        _ => colours[1],
    };
    // The arrows point at the grid that is under fire.
    let is_abreast = places.own.grid.top() == places.other.grid.top();
    let Status::ToFire(seat) = cx.shown.status else { return };
    let (edge, way) =
        if seat == Seat::One { (title.right_center(), 1.0) } else { (title.left_center(), -1.0) };
    for (step, opacity) in [(13.0, 1.0), (26.0, 0.45)].into_iter().filter(|_| is_abreast) {
        let reach = room.height() * 0.28;
        let corners = [(0.0, -reach), (reach, 0.0), (0.0, reach)]
            .map(|(x, y)| edge + vec2((step + x) * way, y));
        painter.line(corners.to_vec(), Stroke::new(3.2, ink.gamma_multiply(opacity)));
    }
}

/// The title, in a small window's top bar.
pub fn show_title(ui: &mut Ui, cx: &BattleContext<'_>) {
    let (palette, Headline { words, mood }) = (Palette::of(ui), &cx.mode.headline);
    let (font, padding) = (theme::bold(17.0), vec2(9.0, 2.0));
    let colour = match *mood {
        Mood::Plain | Mood::Good => palette.accent,
        Mood::Bad => palette.bad,
        Mood::Flag(seat) => {
            let title = fitted(
                ui.painter(),
                vec2(ui.available_width() * 0.85, 30.0),
                words,
                font,
                on_sea::INK,
            );
            let (_, flag) = ui.allocate_space(title.size() + 2.0 * padding);
            describe(ui, flag, words);
            ui.painter().rect_filled(flag, RADIUS, seat_colour(seat));
            return ui.painter().galley(flag.min + padding, title, on_sea::INK);
        }
    };
    fitted_label(ui, words, font, colour);
}

/// Each side's last turn: in a row with a mark before each or, where that is too wide, as a paragraph.
struct Summary {
    parts: Vec<(Option<bool>, Arc<Galley>)>,
    words: Text,
}

impl Summary {
    fn of(ui: &Ui, cx: &BattleContext<'_>, width: f32, size: f32) -> Self {
        let (palette, turns) = (Palette::of(ui), last_turns(cx.view, cx.shown.landed));
        let format = |&LastTurn { seat, has_hit, .. }: &LastTurn| match (
            has_hit,
            cx.view.setup.controllers[seat].person().is_some(),
        ) {
            (false, _) => TextFormat::simple(theme::regular(size), palette.text),
            (true, true) => TextFormat::simple(theme::bold(size), palette.accent),
            (true, false) => TextFormat::simple(theme::bold(size), palette.bad),
        };
        let part = |turn: &LastTurn| {
            let job = LayoutJob::single_section(turn.sentence.to_string(), format(turn));
            (Some(turn.has_hit), ui.painter().layout_job(job))
        };
        let words = Text::sentences(turns.iter().map(|turn| turn.sentence.clone()));
        let mut summary = Self { parts: turns.iter().map(part).collect(), words };
        if summary.size().x > width {
            let mut job = LayoutJob::default();
            turns
                .iter()
                .for_each(|turn| job.append(&format!("{} ", turn.sentence), 0.0, format(turn)));
            (job.wrap.max_width, job.halign) = (width, alignment(cx));
            summary.parts = vec![(None, ui.painter().layout_job(job))];
        }
        summary
    }

    fn size(&self) -> Vec2 {
        let sizes = self.parts.iter().map(|(mark, galley)| match mark {
            Some(_) => galley.size() + vec2(MARK, galley.size().y * 0.2),
            None => galley.size(),
        });
        sizes.reduce(|all, it| vec2(all.x + BETWEEN + it.x, all.y.max(it.y))).unwrap_or_default()
    }

    fn paint(self, ui: &Ui, rect: Rect) {
        let (painter, palette, mut at) = (ui.painter(), Palette::of(ui), rect.left_center());
        for (place, (mark, galley)) in self.parts.into_iter().enumerate() {
            if place > 0 {
                painter.vline(
                    at.x - BETWEEN / 2.0,
                    rect.y_range().shrink(2.0),
                    (1.0, palette.outline),
                );
            }
            let (centre, side) = (at + Vec2::X * 9.0, galley.size().y * 1.1);
            match mark {
                Some(true) => Sprite::Flame.at(centre, side * 1.15).paint(painter),
                Some(false) => Sprite::Miss.at(centre, side).tinted(palette.text).paint(painter),
                None => at.x -= MARK,
            }
            let width = galley.size().x;
            painter.galley(
                at + vec2(MARK - galley.rect.left(), -galley.size().y / 2.0),
                galley,
                palette.text,
            );
            at.x += MARK + width + BETWEEN;
        }
        if rect.is_positive() {
            describe(ui, rect, &self.words);
        }
    }
}

fn alignment(cx: &BattleContext<'_>) -> Align {
    if cx.is_small { Align::Min } else { Align::Center }
}

fn show_news(ui: &Ui, cx: &BattleContext<'_>, mut room: Rect, size: f32) -> Vec<Shape> {
    let (palette, mut advice) = (Palette::of(ui), advice(ui, cx));
    advice.retain(|sentence| !sentence.is_empty());
    let is_tip = cx.mode.advice.tip.as_ref().is_some_and(|tip| advice.contains(tip));
    let is_urgent = is_tip
        || cx.hand.weapon.is_some()
        || cx.session.coach().hint().is_some()
        || cx.mode.advice.verdict.is_some()
        || cx.mode.advice.overriding.is_some();
    let needed = advice.len();
    // A game with one grid has its notes beside that.
    advice.extend(
        cx.mode.notes.iter().filter(|_| cx.is_small || !cx.view.battle.is_one_sided()).cloned(),
    );

    let mut summary = Summary::of(ui, cx, room.width(), size);
    let (font, ink) = match cx.mode.advice.verdict.as_ref().is_some_and(|it| advice.contains(it)) {
        true if cx.mode.better_cell.is_some() => (theme::bold(size.min(13.5)), palette.bad),
        true => (theme::bold(size.min(13.5)), palette.focus),
        false => {
            (theme::regular(size.min(13.5)), if is_tip { palette.focus } else { palette.muted })
        }
    };
    let words = |sentences: usize| Text::sentences(advice[..sentences].iter().cloned());
    let lay_out = |sentences| {
        let job = LayoutJob::simple(words(sentences).into(), font.clone(), ink, room.width());
        ui.painter().layout_job(LayoutJob { halign: alignment(cx), ..job })
    };
    // The advice has the room that the summary leaves, unless it cannot wait.
    let left = room.height() - summary.size().y;
    let galley =
        if needed > 0 && lay_out(needed).size().y > left && (is_urgent || summary.parts.is_empty())
        {
            summary.parts.clear();
            let shrunk = fitted(ui.painter(), room.size(), &words(needed), font.clone(), ink);
            Some(if shrunk.elided { lay_out(needed) } else { shrunk })
        } else {
            (1..=advice.len()).rev().map(lay_out).find(|galley| galley.size().y <= left)
        };
    let height = summary.size().y + galley.as_ref().map_or(0.0, |it| it.size().y);
    room.min.y += ((room.height() - height) / 2.0).max(0.0);
    let align = Align2([alignment(cx), Align::Min]);
    let place = align.align_size_within_rect(summary.size(), room);
    summary.paint(ui, place);
    let Some(galley) = galley else { return Vec::new() };
    let plate = align.align_size_within_rect(galley.size(), room.with_min_y(place.bottom()));
    describe(ui, plate, galley.text());
    let cover = (height > room.height())
        .then(|| Shape::rect_filled(plate.expand2(vec2(4.0, 1.0)), 0, palette.background));
    cover
        .into_iter()
        .chain([Shape::galley(plate.min - galley.rect.min.to_vec2(), galley, ink)])
        .collect()
}
