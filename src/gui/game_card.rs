//! An unfinished game as a card: its grid, who or what it is, whose turn it is, resume and discard.

use egui::{Align2, Painter, Rect, StrokeKind, Ui, Vec2, vec2};

use crate::core::voyage::Pursuit;
use crate::core::{Observation, Phase, Sea, Seat, Size};
use crate::gui::action::{Action, Question};
use crate::gui::arrange::{FINGER, shape_of, take_left};
use crate::gui::board::{Grid, SMALL_WATER, paint_small_grid};
use crate::gui::context::ViewContext;
use crate::gui::screens::paint_small_puzzle;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette, RADIUS};
use crate::gui::widgets::{fitted, icons, line_in, paint_tile, pressable};
use crate::language::{Punctuation, Text, t};
use crate::session::commands::{Discard, Resume};
use crate::session::{GameCard, Preview, Session, Turn};
use crate::view::Control;
use crate::words::{discard_cost, game_detail, game_title, game_turn};

/// The games in which someone is waiting for the player, then results that they have yet to see,
/// then the game in play, then the latest.
pub fn by_urgency(session: &Session) -> Vec<GameCard> {
    let mut games = session.games();
    games.sort_by_key(|card| {
        std::cmp::Reverse((
            card.needs_player(),
            card.turn == Turn::Result,
            card.is_in_play,
            card.saved,
        ))
    });
    games
}

/// `reopen` brings back the dialog that the card is in, after the question about discarding.
pub fn show(
    ui: &Ui,
    cx: &mut ViewContext<'_>,
    rect: Rect,
    card: &GameCard,
    reopen: Option<Control>,
) {
    let (palette, painter, number) = (Palette::of(ui), ui.painter(), card.number);
    let (title, detail, turn) = (game_title(card), game_detail(card), game_turn(card));
    let spoken = Text::punctuated([detail.clone(), turn.clone()], Punctuation::Stop);
    let cross = Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(FINGER), rect);
    // Beside the cross and not under it, or the Down key would go from a card to the next one's cross.
    let name = t!(games_resume, number, title = &title);
    let resume = pressable(ui, rect.with_max_x(cross.left()), &name, &spoken);
    paint_tile(ui, rect, &resume);
    if resume.clicked() {
        cx.run(Resume(Some(card.into())));
    }
    if card.needs_player() {
        painter.rect_stroke(rect, RADIUS + 2, (1.5, palette.accent_fill), StrokeKind::Inside);
    }

    let mut inner = rect.shrink(rect.height() * 0.1);
    let side = inner.height();
    let centre = take_left(&mut inner, side);
    let grid = |size: Size| Grid {
        rect: Rect::from_center_size(centre, shape_of(size) * side),
        unit: side / f32::from(size.longer_side()),
        size,
    };
    match &card.preview {
        Preview::Lobby(rules) => paint_small_grid(
            painter,
            grid(rules.size()),
            &Observation::new(Sea::open(*rules)),
            None,
        ),
        Preview::Battle(view) => {
            let placed = view.own_fleet.as_ref().filter(|_| view.phase() == Phase::Deployment);
            paint_small_grid(
                painter,
                grid(view.rules().size()),
                view.battle.seen_by(Seat::One),
                placed,
            );
        }
        Preview::Voyage(saved) => match saved.voyage.pursuit().map(Pursuit::seen) {
            Some(seen) => paint_small_grid(painter, grid(seen.rules().size()), seen, None),
            None => {
                painter.rect_filled(grid(Size::USUAL).rect, 5, SMALL_WATER);
                Sprite::named("icon", "anchor").at(centre, side * 0.8).paint(painter);
            }
        },
        Preview::Puzzle(saved) => {
            paint_small_puzzle(painter, grid(saved.attempt.puzzle().clues.size()), &saved.attempt)
        }
    }
    inner = inner.with_min_x(inner.left() + side * 0.2).with_max_x(cross.left() + 4.0);
    let middle = inner.center().y;
    let (top, foot) = (inner.with_max_y(middle - 1.0), inner.with_min_y(middle + 3.0));
    let pill = paint_pill(painter, top, &turn, card.needs_player());
    line_in(
        painter,
        top.with_max_x(pill.left() - 6.0),
        Align2::LEFT_BOTTOM,
        &title,
        theme::bold(16.0),
        palette.text,
    );
    line_in(painter, foot, Align2::LEFT_TOP, &detail, theme::regular(13.0), palette.muted);

    let name = t!(games_discard, number, title = &title);
    let response = pressable(ui, cross, &name, "").on_hover_text(name);
    icons::close(
        painter,
        cross.center() + vec2(4.0, -4.0),
        if response.hovered() { palette.bad } else { palette.muted },
    );
    if response.clicked() {
        cx.actions.push(Action::Ask(Box::new(Question {
            title: t!(games_discard_title),
            detail: Text::joined([Text::joined([title, detail], " · "), discard_cost(card)], "\n"),
            yes: t!(games_discard_yes),
            actions: [Action::run(Discard(card.into()))]
                .into_iter()
                .chain(reopen.map(Action::Use))
                .collect(),
        })));
    }
}

/// At the right of `room`, and bright if it `calls` the player. Returns where it went.
fn paint_pill(painter: &Painter, room: Rect, words: &str, calls: bool) -> Rect {
    let palette = Palette::of(painter.ctx());
    let (fill, ink) = if calls {
        (palette.accent_fill, palette.on_accent)
    } else {
        (palette.control, palette.text)
    };
    let galley = fitted(painter, vec2(room.width() * 0.42, 0.0), words, theme::bold(12.5), ink);
    let pill =
        Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(galley.size().x + 20.0, 22.0), room);
    painter.rect_filled(pill, 11, fill);
    painter.galley(pill.center() - galley.size() / 2.0, galley, ink);
    pill
}
