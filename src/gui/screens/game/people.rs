//! The two who play: a face, a name, the ships afloat and a speech bubble.

use egui::{Align, Align2, Painter, Pos2, Rect, Ui, Vec2, vec2};

use crate::core::{Seat, Status, Step};
use crate::gui::animation::ShownBattle;
use crate::gui::arrange::take_top;
use crate::gui::context::BattleContext;
use crate::gui::sprites::{Mood, Sprite};
use crate::gui::theme::{self, PAPER_INK, Palette, seat_colour};
use crate::gui::widgets::{describe, fitted, line_in, paint_bubble};
use crate::language::{Text, key, t};
use crate::view::Face;
use crate::words::About as _;

/// A room this tall has the bubble below the face.
const TALL: f32 = 110.0;

/// How the second seat feels about each side's last turn. Both are there for all to see, so a face
/// gives nothing away.
fn mood(shown: &ShownBattle) -> Mood {
    let harm = |step: &Step| {
        step.shot().map_or(0, |it| {
            usize::from(it.shot.is_hit()) + 5 * usize::from(it.shot.outcome.sunk().is_some())
        })
    };
    let [suffered, dealt] =
        Seat::BOTH.map(|seat| shown.latest[seat].iter().map(harm).sum::<usize>());
    match shown.status {
        Status::Won { winner: Seat::One, .. } => Mood::Dismayed,
        Status::Won { .. } => Mood::Pleased,
        _ if suffered > dealt => Mood::Dismayed,
        _ if dealt > 0 => Mood::Pleased,
        _ => Mood::Calm,
    }
}

/// Fills the square `rect`, and tells a screen reader an officer's mood.
pub fn show_face(ui: &Ui, cx: &BattleContext<'_>, seat: Seat, rect: Rect) {
    paint_face(ui, cx, seat, rect);
    if let Face::Officer(officer) = cx.mode.parties[seat].face {
        describe(ui, rect, &t!(battle_face, rank = key(officer), mood = key(mood(cx.shown))));
    }
}

pub fn paint_face(ui: &Ui, cx: &BattleContext<'_>, seat: Seat, rect: Rect) {
    let painter = ui.painter();
    match cx.mode.parties[seat].face {
        Face::Officer(officer) => {
            let corner = (rect.height() * 0.2) as u8;
            Sprite::portrait(officer, mood(cx.shown)).cover(painter, rect, corner.into());
        }
        Face::Person(avatar) => {
            let radius = rect.height() * 0.44;
            Sprite::avatar(avatar).at(rect.center(), 2.0 * radius).paint(painter);
            let ring = if cx.mode.is_shared {
                (3.0, seat_colour(seat))
            } else {
                (1.5, Palette::of(ui).outline)
            };
            painter.circle_stroke(rect.center(), radius, ring);
        }
    }
}

/// The face is at the `side` of `rect`, and the words lead away from it.
pub fn show(ui: &Ui, cx: &BattleContext<'_>, seat: Seat, mut rect: Rect, side: Align) {
    let (painter, palette, party) = (ui.painter(), Palette::of(ui), &cx.mode.parties[seat]);
    let below = (rect.height() >= TALL).then(|| {
        let top = take_top(&mut rect, 68.0, 10.0);
        std::mem::replace(&mut rect, top)
    });
    let (to, face_side) = (|y| Align2([side, y]), rect.height().min(rect.width() * 0.4));
    let face = to(Align::Center).align_size_within_rect(Vec2::splat(face_side), rect);
    show_face(ui, cx, seat, face);
    let gap = face_side * 0.15;
    let words = match side {
        Align::Max => rect.with_max_x(face.left() - gap),
        _ => rect.with_min_x(face.right() + gap),
    };
    let detail = detail(cx, seat);
    let beside = words
        .with_max_y(words.bottom() - 22.0)
        .with_min_y(words.top() + 2.0)
        .shrink2(Vec2::X * 4.0);
    let said = party.words.as_ref().filter(|_| !cx.is_small);
    let bubble = said
        .and_then(|said| paint_words(painter, below.unwrap_or(beside), said, side, face.center()));
    if let Some((bubble, said)) = bubble.zip(said) {
        describe(ui, bubble, &t!(battle_says, name = &party.name, words = said));
    }
    let both = Text::joined([party.name.clone(), detail.clone()], " · ");
    if bubble.is_some() && below.is_none() {
        let line = beside.with_min_y(beside.bottom() + 3.0).with_max_y(words.bottom());
        describe(
            ui,
            line_in(painter, line, to(Align::Center), &both, theme::bold(14.0), palette.text),
            &both,
        );
        return;
    }
    let (name, rest) =
        words.split_top_bottom_at_fraction(if detail.chars().count() > 30 { 0.42 } else { 0.52 });
    let size = (rect.height() * 0.3).clamp(14.0, 21.0).round();
    line_in(painter, name, to(Align::Max), &party.name, theme::bold(size), palette.text);
    let detail = fitted(
        painter,
        rest.size() - Vec2::Y * 2.0,
        &detail,
        theme::regular(size.min(16.0) - 2.5),
        palette.muted,
    );
    if !detail.elided {
        let place =
            to(Align::Min).align_size_within_rect(detail.size(), rest.translate(Vec2::Y * 2.0));
        painter.galley(place.min, detail, palette.muted);
    }
    describe(ui, words, &both);
}

/// The line under a name.
fn detail(cx: &BattleContext<'_>, seat: Seat) -> Text {
    let view = cx.view;
    // With one grid, only the player is shown, beside the fleet that they hunt.
    let seen =
        &cx.shown.position.seen[if view.battle.is_one_sided() { seat } else { seat.other() }];
    let (afloat, ships) = (seen.afloat_count(), seen.rules().ships().len());
    match (cx.shown.status, view.own_fleet.as_ref(), cx.mode.parties[seat].face) {
        (Status::Deploying(_), _, Face::Officer(officer)) => officer.about(),
        (Status::Deploying(_), Some(fleet), _) if seat == view.seat => {
            t!(dock_placed, placed = fleet.placed().len(), count = ships)
        }
        (Status::Deploying(_), ..) => t!(battle_readiness, ready = view.battle.is_ready(seat)),
        _ if view.battle.is_one_sided() => t!(battle_sunk_so_far, sunk = ships - afloat, ships),
        _ => t!(battle_afloat, afloat, ships),
    }
}

/// At the `side` of `room`, with a tail toward `mouth`. `None` where the words do not fit.
fn paint_words(
    painter: &Painter,
    room: Rect,
    words: &str,
    side: Align,
    mouth: Pos2,
) -> Option<Rect> {
    let padding = vec2(12.0, 4.0);
    let galley = fitted(painter, room.size() - 2.0 * padding, words, theme::bold(14.0), PAPER_INK);
    let size = (galley.size() + vec2(2.0 * padding.x, 22.0)).min(room.size());
    let is_below = room.top() > mouth.y;
    let bubble = Align2([side, if is_below { Align::Min } else { Align::Center }])
        .align_size_within_rect(size, room);
    if galley.elided {
        return None;
    }
    let (root, out) = match side {
        _ if is_below => (bubble.left_top() + Vec2::X * 30.0, Vec2::UP),
        Align::Max => (bubble.right_center(), Vec2::RIGHT),
        _ => (bubble.left_center(), Vec2::LEFT),
    };
    paint_bubble(painter, bubble, root, out);
    painter.galley(bubble.center() - galley.size() / 2.0, galley, PAPER_INK);
    Some(bubble)
}
