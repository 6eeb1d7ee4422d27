//! A tile for the rank, and one for each way to play: what has been played, or an invitation.

use egui::{Align2, Rect, Ui, vec2};

use crate::core::{Career, Score};
use crate::gui::arrange::{divide, take_foot, take_top};
use crate::gui::context::ViewContext;
use crate::gui::screens::career::parts::{self, Badge};
use crate::gui::screens::career::voyages::voyage_invitation;
use crate::gui::sprites::Sprite;
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{bar, card_at, describe, line_in, region, tile};
use crate::language::{Text, t};
use crate::store::missions;
use crate::view::Control;
use crate::words::{how_rank_comes, rank, streak_name, way_to_next_rank};

const HEIGHT: f32 = 108.0;
const GAP: f32 = 10.0;

struct Tile {
    name: Text,
    badge: Badge,
    control: Control,
    /// The figure and the line below it, once something has been played.
    played: Option<(Text, Text)>,
    invitation: Text,
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>, career: &Career) {
    let tiles = tiles(cx, career);
    let (count, width) = (tiles.len() + 1, ui.available_width());
    let columns = if width >= 760.0 { 4 } else { 2 };
    let height = count.div_ceil(columns) as f32 * (HEIGHT + GAP) - GAP;
    let mut places = divide(ui.allocate_space(vec2(width, height)).1, count, columns, GAP);
    places.next().into_iter().for_each(|rect| show_rank(ui, cx, rect));
    for (tile, rect) in tiles.iter().zip(places) {
        tile.show(ui, cx, rect);
    }
}

fn tiles(cx: &ViewContext<'_>, career: &Career) -> [Tile; 7] {
    let (progress, today) = (cx.session.progress(), cx.session.today());
    let won = |wins: usize| t!(career_wins, wins);
    let of_games = |score: Score| {
        (score.games() > 0).then(|| (won(score.wins), t!(career_of_games, games = score.games())))
    };
    let (stars, battles) = (progress.star_count(), career.score);
    // Stars and the days' hunts outlast a history that has been cleared.
    let hunts = career.hunts.wins.max(progress.hunts.values().filter(|it| it.is_won).count());
    let has_hunted = career.hunts.games() + progress.hunts.len() > 0;
    let (solved, voyages) = (progress.puzzles.count(), &progress.voyages);
    [
        Tile {
            name: t!(career_battles),
            badge: parts::BATTLES,
            control: Control::NewGame,
            played: (battles.games() > 0).then(|| {
                let streak = career.best_streak;
                (won(battles.wins), t!(career_battles_played, games = battles.games(), streak))
            }),
            invitation: t!(career_start_battle),
        },
        Tile {
            name: t!(career_missions),
            badge: parts::MISSIONS,
            control: Control::Campaign,
            played: (stars + career.missions.games() > 0).then(|| {
                let (won, missions) = (progress.stars.len(), missions().len());
                (t!(career_stars, stars), t!(career_missions_won, won, missions))
            }),
            invitation: t!(career_start_mission),
        },
        Tile {
            name: t!(career_hunts),
            badge: parts::HUNTS,
            control: if has_hunted { Control::Calendar } else { Control::Daily },
            played: has_hunted
                .then(|| (t!(career_hunts_done, hunts), streak_name(progress.streak(today)))),
            invitation: t!(career_start_hunt),
        },
        Tile {
            name: t!(career_one_screen),
            badge: parts::ONE_SCREEN,
            control: Control::TwoPlayers,
            played: of_games(career.one_screen),
            invitation: t!(career_start_one_screen),
        },
        Tile {
            name: t!(career_network),
            badge: parts::NETWORK,
            control: Control::Host,
            played: of_games(career.network),
            invitation: t!(career_start_network),
        },
        Tile {
            name: t!(career_puzzles),
            badge: parts::PUZZLES,
            control: Control::Puzzles,
            played: (solved > 0)
                .then(|| (t!(career_solved, solved), streak_name(progress.puzzle_streak(today)))),
            invitation: t!(career_start_puzzle),
        },
        Tile {
            name: t!(career_voyages),
            badge: parts::VOYAGES,
            control: Control::Voyage,
            played: (voyages.count() > 0)
                .then(|| (won(voyages.wins()), t!(career_of_voyages, voyages = voyages.count()))),
            invitation: voyage_invitation(cx),
        },
    ]
}

/// The places of a tile's emblem, name, figure and last line.
fn parts_of(rect: Rect) -> [Rect; 4] {
    let mut room = rect.shrink2(vec2(if rect.width() < 220.0 { 10.0 } else { 14.0 }, 10.0));
    let (top, foot) = (take_top(&mut room, 34.0, 0.0), take_foot(&mut room, 20.0, 0.0));
    let (name, emblem) = top.split_left_right_at_x(top.right() - 48.0);
    [emblem.translate(vec2(0.0, 5.0)), name, room, foot]
}

fn show_rank(ui: &Ui, cx: &ViewContext<'_>, rect: Rect) {
    let (progress, palette, painter) = (cx.session.progress(), Palette::of(ui), ui.painter());
    let ([emblem, name, middle, foot], left) = (parts_of(rect), Align2::LEFT_CENTER);
    let (title, way) = (rank(progress.rank()), way_to_next_rank(progress));
    card_at(ui, rect);
    Sprite::Insignia(progress.rank()).at(emblem.center(), 46.0).paint(painter);
    line_in(painter, name, left, &title, theme::heavy(20.0), palette.accent);
    let track = Rect::from_center_size(middle.center() + vec2(0.0, 2.0), vec2(middle.width(), 7.0));
    bar(painter, track, progress.share_of_next_rank());
    let room = foot.with_min_y(track.bottom() + 3.0).expand2(vec2(0.0, 2.0));
    line_in(painter, room, Align2::LEFT_BOTTOM, &way, theme::regular(13.0), palette.muted);
    describe(ui, rect, &t!(career_rank, title, way)).on_hover_text(how_rank_comes());
}

impl Tile {
    fn show(&self, ui: &mut Ui, cx: &mut ViewContext<'_>, rect: Rect) {
        let (palette, [emblem, name, middle, foot]) = (Palette::of(ui), parts_of(rect));
        let label = match &self.played {
            Some((figure, line)) => t!(career_tile, name = &self.name, figure, line),
            None => t!(career_tile_empty, name = &self.name, invitation = &self.invitation),
        };
        let face = |ui: &mut Ui| tile(ui, rect, &label, "");
        cx.offer(&mut region(ui, &self.name, rect), self.control, face);
        let (painter, left) = (ui.painter(), Align2::LEFT_CENTER);
        self.badge.paint(&painter.with_clip_rect(rect.shrink(1.5)), emblem.center(), 20.0);
        line_in(painter, name, left, &self.name, theme::bold(15.5), palette.text);
        if let Some((figure, line)) = &self.played {
            line_in(painter, middle, left, figure, theme::heavy(24.0), palette.text);
            line_in(painter, foot, left, line, theme::regular(13.0), palette.muted);
        } else {
            let pill = foot.with_min_y(foot.bottom() - 34.0);
            painter.rect(
                pill,
                17,
                palette.control,
                (1.0, palette.accent),
                egui::StrokeKind::Inside,
            );
            let (room, font) = (pill.shrink2(vec2(10.0, 1.0)), theme::bold(13.5));
            line_in(painter, room, Align2::CENTER_CENTER, &self.invitation, font, palette.accent);
        }
    }
}
