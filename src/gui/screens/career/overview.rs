//! The career at a glance. A card is shown only once it has something to say.

use egui::{Align2, Rect, ScrollArea, Ui, Vec2, vec2};

use crate::core::ai::Opponent;
use crate::core::{Career, Choice as _, Ending};
use crate::gui::arrange::{divide, take_top};
use crate::gui::context::ViewContext;
use crate::gui::input::scrolled;
use crate::gui::screens::career::{habits, modes};
use crate::gui::sprites::{Mood, Sprite};
use crate::gui::theme::{self, Palette};
use crate::gui::widgets::{card, charts, describe, fitted, line_in, note, section, strong};
use crate::language::{Text, decimal, t};
use crate::words::{officer_name, person_name, rules_by_play};

/// More games than this are averaged in runs.
const MOST_POINTS: usize = 80;
/// Of what a card has below its heading.
const HEIGHT: f32 = 130.0;

enum Card {
    Coach,
    Officers,
    People,
    Chart { title: Text, about: Text, values: Vec<f64> },
    Ships,
    Search,
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext<'_>, career: &Career) {
    scrolled(ScrollArea::vertical().auto_shrink(false), ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(10.0);
        modes::show(ui, cx, career);
        let cards = cards(cx, career);
        let most = ((ui.available_width() / 360.0) as usize).clamp(1, 3);
        for row in cards.chunks(cards.len().div_ceil(cards.len().div_ceil(most))) {
            ui.columns(row.len(), |columns| {
                for (ui, it) in columns.iter_mut().zip(row) {
                    card(ui).show(ui, |ui| {
                        ui.set_width(ui.available_width());
                        ui.set_min_height(if row.len() > 1 { HEIGHT + 46.0 } else { 0.0 });
                        ui.spacing_mut().item_spacing.y = 4.0;
                        ui.vertical(|ui| it.show(ui, cx, career));
                    });
                }
            });
        }
    });
}

fn cards(cx: &ViewContext<'_>, career: &Career) -> Vec<Card> {
    let trend = cx.session.coach().trend();
    // Figures from different rules cannot be compared, so these are the latest game's.
    let rules = career.games.iter().find(|game| game.is_rated()).map(|game| game.rules);
    let alike = career.games.iter().rev().filter(|it| it.is_rated() && Some(it.rules) == rules);
    let wins = alike.filter(|game| game.ending == Ending::Won);
    let chart = |title, about, values: Vec<f64>| {
        (values.len() >= charts::FEWEST_POINTS).then_some(Card::Chart { title, about, values })
    };
    let cards = [
        Some(Card::Coach),
        (career.score.games() > 0).then_some(Card::Officers),
        (!career.head_to_head.is_empty()).then_some(Card::People),
        chart(
            t!(career_chart_skill),
            t!(career_chart_skill_about),
            trend.iter().flat_map(|trend| trend.skills()).collect(),
        ),
        chart(
            t!(career_chart_shots),
            t!(career_chart_shots_about, rules = rules_by_play(rules.unwrap_or_default())),
            wins.map(|game| game.tally.shots as f64).collect(),
        ),
        trend.filter(|it| it.habits.games() >= charts::FEWEST_POINTS).map(|_| Card::Ships),
        trend
            .filter(|it| it.habits.search().games() >= charts::FEWEST_POINTS)
            .map(|_| Card::Search),
    ];
    cards.into_iter().flatten().collect()
}

impl Card {
    fn show(&self, ui: &mut Ui, cx: &mut ViewContext<'_>, career: &Career) {
        match (self, cx.session.coach().trend()) {
            (Self::Coach, _) => habits::show_mistakes(ui, cx),
            (Self::Officers, _) => show_officers(ui, career),
            (Self::People, _) => {
                section(ui, &t!(career_people));
                for (person, score) in career.head_to_head.values() {
                    let name = person_name(person);
                    strong(ui, t!(career_person, name, wins = score.wins, losses = score.losses));
                }
            }
            (Self::Chart { title, about, values }, _) => {
                section(ui, title);
                note(ui, about);
                charts::lines(ui, title, HEIGHT, &[averaged(values)], None);
            }
            (Self::Ships, Some(trend)) => {
                habits::show_ships(ui, trend, cx.session.settings().learning, HEIGHT)
            }
            (Self::Search, Some(trend)) => habits::show_search(ui, trend, HEIGHT),
            (Self::Ships | Self::Search, None) => {}
        }
    }
}

/// Each officer's face shows who is ahead.
fn show_officers(ui: &mut Ui, career: &Career) {
    let (palette, count, centre) = (Palette::of(ui), Opponent::ALL.len(), Align2::CENTER_CENTER);
    section(ui, &t!(career_by_opponent));
    note(ui, t!(career_accuracy, percent = decimal(career.tally.accuracy(), 1)));
    let side = (ui.available_width() / count as f32 - 8.0).min(80.0);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), side + 52.0));
    for (&officer, place) in Opponent::ALL.iter().zip(divide(row, count, count, 2.0)) {
        let score = career.by_opponent.get(&officer).copied().unwrap_or_default();
        let (wins, losses, painter) = (score.wins, score.losses, ui.painter());
        let mood = match wins.cmp(&losses) {
            std::cmp::Ordering::Greater => Mood::Dismayed,
            std::cmp::Ordering::Equal => Mood::Calm,
            std::cmp::Ordering::Less => Mood::Pleased,
        };
        let mut room = place.with_min_y(place.top() + 6.0);
        let face =
            Rect::from_center_size(take_top(&mut room, side, 4.0).center(), Vec2::splat(side));
        let corner = (side * 0.18) as u8;
        Sprite::portrait(officer, mood).cover(painter, face, corner.into());
        let (name, title) = (take_top(&mut room, 18.0, 0.0), officer_name(officer));
        let label = fitted(painter, name.size(), &title, theme::regular(12.0), palette.muted);
        // Where a long name has no room, the face says who it is.
        if !label.elided {
            let corner = centre.align_size_within_rect(label.size(), name).min;
            painter.galley(corner, label, palette.muted);
        }
        if score.games() == 0 {
            painter.rect_filled(face, corner, palette.panel.gamma_multiply(0.65));
        } else {
            let words = t!(career_score, wins, losses);
            line_in(painter, room, centre, &words, theme::heavy(17.0), palette.text);
        }
        describe(ui, place, &t!(career_person, name = title, wins, losses));
    }
}

/// Numbers the values from 1.
fn averaged(values: &[f64]) -> Vec<[f64; 2]> {
    let run = values.len().div_ceil(MOST_POINTS).max(1);
    let point = |(place, values): (usize, &[f64])| {
        [(place * run + values.len()) as f64, values.iter().sum::<f64>() / values.len() as f64]
    };
    values.chunks(run).enumerate().map(point).collect()
}
