//! The career at a glance.

use egui::{ScrollArea, Ui, Vec2};

use crate::core::ai::Opponent;
use crate::core::{Career, Choice as _, Ending, Summary};
use crate::gui::context::ViewContext;
use crate::gui::input::scrolled;
use crate::gui::screens::career::habits;
use crate::gui::theme;
use crate::gui::theme::Palette;
use crate::gui::widgets::{card, charts, note, section, strong, text};
use crate::language::{Text, decimal, t};
use crate::words::{describe_rules, printable, rank};

/// More games than this are averaged in runs.
const MOST_POINTS: usize = 80;

#[derive(Clone, Copy)]
enum Chart {
    Opponents,
    Skill,
    Mistakes,
    Ships,
    Search,
    Accuracy,
    ShotsToWin,
}

const CHARTS: [Chart; 7] = [
    Chart::Opponents,
    Chart::Skill,
    Chart::Mistakes,
    Chart::Ships,
    Chart::Search,
    Chart::Accuracy,
    Chart::ShotsToWin,
];

pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>, career: &Career) {
    if career.score.games() == 0 {
        show_head_to_head(ui, career);
        note(ui, t!(career_empty));
        return;
    }
    let height = ((ui.available_height() - 246.0) / 2.0).clamp(130.0, 320.0);
    scrolled(ScrollArea::vertical().auto_shrink(false), ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(10.0);
        show_tiles(ui, career);
        show_head_to_head(ui, career);

        for row in CHARTS.chunks(((ui.available_width() / 360.0) as usize).clamp(1, 3)) {
            ui.columns(row.len(), |columns| {
                for (ui, chart) in columns.iter_mut().zip(row) {
                    card(ui).show(ui, |ui| {
                        ui.set_width(ui.available_width());
                        ui.set_min_height(height + 46.0);
                        ui.spacing_mut().item_spacing.y = 4.0;
                        ui.vertical(|ui| chart.show(ui, cx, career, height));
                    });
                }
            });
        }
    });
}

fn show_head_to_head(ui: &mut Ui, career: &Career) {
    if career.head_to_head.is_empty() {
        return;
    }
    card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        section(ui, &t!(career_people));
        for (person, score) in career.head_to_head.values() {
            let name = printable(&person.name);
            strong(ui, t!(career_person, name, wins = score.wins, losses = score.losses));
        }
    });
}

fn show_tiles(ui: &mut Ui, career: &Career) {
    let percent = decimal(career.tally.accuracy(), 1);
    let tiles = [
        (t!(career_tile_finished), career.score.games().to_string()),
        (t!(career_tile_won), career.score.wins.to_string()),
        (t!(career_tile_lost), career.score.losses.to_string()),
        (t!(career_tile_accuracy), t!(career_tile_percent, percent).into()),
        (t!(career_tile_streak), career.streak.to_string()),
        (t!(career_tile_best_streak), career.best_streak.to_string()),
    ];
    for row in tiles.chunks(if ui.available_width() > 720.0 { 6 } else { 3 }) {
        ui.columns(row.len(), |columns| {
            for (ui, (name, figure)) in columns.iter_mut().zip(row) {
                card(ui).inner_margin(10).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.spacing_mut().item_spacing.y = 1.0;
                    ui.vertical(|ui| {
                        section(ui, name);
                        ui.label(text(figure, theme::bold(24.0), Palette::of(ui).text));
                    });
                });
            }
        });
    }
}

impl Chart {
    fn show(self, ui: &mut Ui, cx: &mut ViewContext<'_>, career: &Career, height: f32) {
        let trend = cx.session.coach().trend();
        // Figures from different rules cannot be compared, so these are the latest game's.
        let latest = career.games.iter().find(|game| game.is_rated());
        let rules = latest.map(|game| game.rules).unwrap_or_default();
        let oldest_first =
            career.games.iter().rev().filter(|game| game.is_rated() && game.rules == rules);
        match self {
            Self::Opponents => {
                section(ui, &t!(career_by_opponent));
                charts::legend(ui, [&t!(career_legend_won), &t!(career_legend_lost)]);
                let group = |&opponent: &Opponent| {
                    let score = career.by_opponent.get(&opponent).copied().unwrap_or_default();
                    (rank(opponent), [score.wins, score.losses])
                };
                let groups: Vec<_> = Opponent::ALL.iter().map(group).collect();
                let (won, lost) = (t!(career_bar_won), t!(career_bar_lost));
                charts::paired_bars(ui, &t!(career_by_opponent), [&won, &lost], height, &groups);
            }
            Self::Accuracy => {
                let played = oldest_first.filter(|game| game.tally.shots > 0);
                let points = averaged(played.map(|game| game.tally.accuracy()).collect());
                let about = t!(career_chart_accuracy_about, rules = describe_rules(rules));
                line_chart(ui, &t!(career_chart_accuracy), about, height, points);
            }
            Self::ShotsToWin => {
                let wins = oldest_first.filter(|game| game.ending == Ending::Won);
                let points = averaged(wins.map(|game: &Summary| game.tally.shots as f64).collect());
                let about = t!(career_chart_shots_about, rules = describe_rules(rules));
                line_chart(ui, &t!(career_chart_shots), about, height, points);
            }
            Self::Skill => {
                let skills = trend.iter().flat_map(|trend| &trend.skill).rev();
                let points = skills
                    .map(|(&age, &skill)| [career.score.games().saturating_sub(age) as f64, skill]);
                let is_working = !cx.session.coach().is_trend_complete();
                let about =
                    if is_working { t!(career_grading) } else { t!(career_chart_skill_about) };
                line_chart(ui, &t!(career_chart_skill), about, height, points.collect());
            }
            Self::Mistakes => habits::show_mistakes(ui, cx, height),
            Self::Ships => trend.into_iter().for_each(|trend| {
                habits::show_ships(ui, trend, cx.session.settings().learning, height)
            }),
            Self::Search => {
                trend.into_iter().for_each(|trend| habits::show_search(ui, trend, height))
            }
        }
    }
}

fn line_chart(ui: &mut Ui, title: &str, about: Text, height: f32, points: Vec<[f64; 2]>) {
    section(ui, title);
    note(ui, about);
    if points.is_empty() {
        note(ui, t!(career_chart_empty));
    } else {
        charts::lines(ui, title, height, &[points], None);
    }
}

/// Numbers the values from 1.
fn averaged(values: Vec<f64>) -> Vec<[f64; 2]> {
    let run = values.len().div_ceil(MOST_POINTS).max(1);
    let point = |(place, values): (usize, &[f64])| {
        [(place * run + values.len()) as f64, values.iter().sum::<f64>() / values.len() as f64]
    };
    values.chunks(run).enumerate().map(point).collect()
}
