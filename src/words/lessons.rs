//! What the coach teaches, and what the Admiral has noticed.

use crate::core::SeatView;
use crate::core::ai::Habit;
use crate::core::coach::{Lesson, Mistake, Trend};
use crate::language::{Text, by_side, decimal, drawn_key, key, t};
use crate::words::board::rows_of;

/// Fewer games than this show no trend.
const FEWEST_FOR_A_TREND: usize = 4;

pub fn no_mistake() -> Text {
    t!(lesson_no_mistake)
}

/// "left a wounded ship". A message refers to `{ lesson_mistake }` to name one in a sentence.
pub fn mistake_name(mistake: Mistake) -> Text {
    t!(lesson_mistake, mistake = key(mistake))
}

pub fn mistake_cure(mistake: Mistake) -> Text {
    t!(lesson_cure, mistake = key(mistake))
}

/// "Left a wounded ship, 3 times".
pub fn lesson_title(lesson: Lesson) -> Text {
    t!(lesson_title, mistake = key(lesson.mistake), times = lesson.times).raised()
}

pub fn latest_mistake(mistake: Mistake) -> Text {
    Text::sentences([t!(lesson_latest, mistake = key(mistake)), mistake_cure(mistake)])
}

pub fn lesson_detail(lesson: Lesson) -> Text {
    let points = decimal(100.0 * lesson.cost / lesson.times.max(1) as f64, 0);
    Text::sentences([t!(lesson_cost, points), mistake_cure(lesson.mistake)])
}

/// Whether a mistake is getting rarer, by what [`Trend::worst_habit`] gives.
pub fn progress_sentence(mistake: Mistake, games: &[(usize, usize)]) -> Text {
    let unit = if mistake.follows_a_hit() { "hits" } else { "shots" };
    if games.len() < FEWEST_FOR_A_TREND {
        return t!(lesson_rate, rate = decimal(rate_in_ten(games), 1), unit);
    }
    let (earlier, later) = games.split_at(games.len() / 2);
    let (games, then, now) = (later.len(), rate_in_ten(earlier), rate_in_ten(later));
    let trend = match () {
        () if now < 0.75 * then => "better",
        () if then < 0.75 * now => "worse",
        () => "same",
    };
    t!(lesson_trend, now = decimal(now, 1), then = decimal(then, 1), trend, unit, games)
}

fn rate_in_ten(games: &[(usize, usize)]) -> f64 {
    let (times, chances) =
        games.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.0 as f64, sum.1 + it.1 as f64));
    10.0 * times / f64::max(chances, 1.0)
}

pub fn habit_sentence(habit: Habit) -> Text {
    match habit {
        Habit::NeverTouch => t!(lesson_never_touch),
        Habit::SeldomTouch => t!(lesson_seldom_touch),
        Habit::SeldomSideBySide => t!(lesson_seldom_side_by_side),
        Habit::Huddle => t!(lesson_huddle),
        Habit::Edges => t!(lesson_edges),
        Habit::Middle => t!(lesson_middle),
        Habit::Lying(way) => t!(lesson_lying, way = drawn_key(way)),
        Habit::Region(ninth) => {
            t!(lesson_region, ninth = by_side(ninth, ninth % 3 * 3 + ninth / 3))
        }
        Habit::SamePlaces => t!(lesson_same_places),
    }
}

pub fn habit_sentences(habits: &[Habit]) -> Text {
    if habits.is_empty() {
        return t!(lesson_no_habit);
    }
    Text::sentences(habits.iter().copied().map(habit_sentence))
}

/// Nothing, if the Admiral had nothing to go on.
pub(super) fn noticed_lines(habits: &[Habit], view: &SeatView) -> Vec<Text> {
    let noticed =
        (!habits.is_empty()).then(|| t!(lesson_noticed, habits = habit_sentences(habits)));
    let hidden = view.setup.hides_on_purpose.then(|| t!(lesson_hid_on_purpose));
    noticed.into_iter().chain(hidden).collect()
}

pub(super) fn trend_lines(trend: &Trend) -> Vec<Text> {
    let search = trend.habits.search();
    let (worst, latest) = (trend.worst_habit(), trend.latest_mistake());
    if trend.tallies.is_empty() && trend.habits.games() == 0 && latest.is_none() {
        return vec![t!(lesson_no_games)];
    }
    let latest = latest.filter(|&it| worst.as_ref().is_none_or(|worst| worst.0 != it));
    let mut lines = match worst {
        Some((mistake, times)) => vec![
            Text::sentences([t!(lesson_costliest, mistake = key(mistake)), mistake_cure(mistake)]),
            Text::sentences([progress_sentence(mistake, &times), t!(lesson_how_to_drill)]),
        ],
        None if latest.is_some() => Vec::new(),
        None => vec![no_mistake()],
    };
    lines.extend(latest.map(latest_mistake));
    lines.extend((trend.habits.games() > 0).then(|| habit_sentences(trend.habits.noticed())));
    if search.games() == 0 {
        return lines;
    }
    lines.push(t!(lesson_search, games = search.games()));
    let lateness = search.lateness(trend.sea.water());
    let digit = |cell| format!(" {:.0}", 9.0 * lateness[cell]);
    lines.extend(rows_of(trend.sea.rules.size(), digit).map(Text::verbatim));
    lines
}
