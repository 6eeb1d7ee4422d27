//! What the coach teaches, and what the Admiral has noticed.

use crate::core::ai::Habit;
use crate::core::coach::{Lesson, Mistake, Trend};
use crate::core::notation::spaced;
use crate::core::{Orientation, SeatView};
use crate::words::{capitalised, count};

/// Fewer games than this show no trend.
const FEWEST_FOR_A_TREND: usize = 4;

pub const NO_MISTAKE: &str = "The coach has found no mistake in your latest games.";

/// It follows "You" or a name.
pub const fn mistake_name(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::LeftWounded => "left a wounded ship",
        Mistake::BesideLine => "fired beside a known line",
        Mistake::NothingFits => "fired where nothing fits",
        Mistake::WrongSide => "tried the unlikely side of a hit",
        Mistake::LeftContact => "left a sonar contact",
        Mistake::NextToMiss => "searched next to a miss",
        Mistake::Cramped => "searched a cramped spot",
        Mistake::OnTheEdge => "searched the edge too soon",
        Mistake::Unlikely => "passed over a far likelier cell",
    }
}

pub const fn mistake_cure(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::LeftWounded => "After a hit, fire next to it until the ship sinks.",
        Mistake::BesideLine => {
            "Two hits in a row show how a ship lies: fire at an end of the line."
        }
        Mistake::NothingFits => {
            "Before you fire into a gap, check that a ship still afloat would fit there."
        }
        Mistake::WrongSide => "After a hit, first try the side that has most room for a ship.",
        Mistake::LeftContact => "A contact is sure to hold a ship: search inside it first.",
        Mistake::NextToMiss => {
            "A miss makes its neighbours unlikely too. Leave gaps between your shots."
        }
        Mistake::Cramped => "Few ships fit beside a wreck or a shore. Search open water first.",
        Mistake::OnTheEdge => "Fewer ships can cover a cell on the edge. Search open water first.",
        Mistake::Unlikely => "Fire where the ships that are still afloat have most ways to lie.",
    }
}

/// "Left a wounded ship, 3 times".
pub fn lesson_title(lesson: Lesson) -> String {
    let name = capitalised(mistake_name(lesson.mistake));
    match lesson.times {
        1 => format!("{name}, once"),
        times => format!("{name}, {times} times"),
    }
}

/// One that came only once is no habit.
pub const fn lesson_kind(lesson: Lesson) -> &'static str {
    if lesson.times == 1 { "mistake" } else { "habit" }
}

pub fn lesson_detail(lesson: Lesson) -> String {
    format!("That gave away {:.1} hits. {}", lesson.cost, mistake_cure(lesson.mistake))
}

/// Whether a mistake is getting rarer, by what [`Trend::worst_habit`] gives.
pub fn progress_sentence(mistake: Mistake, games: &[(usize, usize)]) -> String {
    let unit = if mistake.follows_a_hit() { "hits" } else { "shots" };
    if games.len() < FEWEST_FOR_A_TREND {
        return format!(
            "{:.1} times in 10 {unit} so far. More games will show the trend.",
            rate_in_ten(games)
        );
    }
    let (earlier, later) = games.split_at(games.len() / 2);
    let (games, then, now) = (later.len(), rate_in_ten(earlier), rate_in_ten(later));
    let verdict = match () {
        () if now < 0.75 * then => "Getting better",
        () if then < 0.75 * now => "Getting worse",
        () => "About the same",
    };
    format!(
        "{verdict}: {now:.1} times in 10 {unit} in your last {games} games, against {then:.1} before."
    )
}

pub fn rate_in_ten(games: &[(usize, usize)]) -> f64 {
    let (times, chances) =
        games.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.0 as f64, sum.1 + it.1 as f64));
    10.0 * times / f64::max(chances, 1.0)
}

pub fn habit_sentence(habit: Habit) -> String {
    const REGIONS: [&str; 9] = [
        "top left",
        "top",
        "top right",
        "left",
        "centre",
        "right",
        "bottom left",
        "bottom",
        "bottom right",
    ];
    match habit {
        Habit::NeverTouch => "You never let your ships touch.",
        Habit::SeldomTouch => "You seldom let your ships touch.",
        Habit::SeldomSideBySide => "Your ships seldom touch, except at a corner.",
        Habit::Huddle => "You keep your ships close together.",
        Habit::Edges => "You like the edges.",
        Habit::Middle => "You keep away from the edges.",
        Habit::Lying(Orientation::Horizontal) => "You mostly lay your ships across.",
        Habit::Lying(Orientation::Vertical) => "You mostly lay your ships up and down.",
        Habit::Region(ninth) => return format!("You favour the {} of the grid.", REGIONS[ninth]),
        Habit::SamePlaces => "You use the same places again and again.",
    }
    .to_owned()
}

pub fn habit_sentences(habits: &[Habit]) -> String {
    if habits.is_empty() {
        return "No habit stands out in where you put your ships.".to_owned();
    }
    spaced(habits.iter().copied().map(habit_sentence))
}

/// Nothing, if it had nothing to go on.
pub(super) fn noticed_lines(habits: &[Habit], view: &SeatView) -> Vec<String> {
    let noticed = (!habits.is_empty())
        .then(|| format!("The Admiral had noticed: {}", habit_sentences(habits)));
    let hidden = "The Admiral hid its fleet where you tend to search late.";
    noticed.into_iter().chain(view.setup.hides_on_purpose.then(|| hidden.to_owned())).collect()
}

pub(super) fn trend_lines(trend: &Trend) -> Vec<String> {
    let search = trend.habits.search();
    if trend.habits.games() == 0 {
        return vec![
            "Finish a battle against the computer, and your habits appear here.".to_owned(),
        ];
    }
    let mut lines = match trend.worst_habit() {
        Some((mistake, times)) => vec![
            format!(
                "Your costliest habit: you {}. {}",
                mistake_name(mistake),
                mistake_cure(mistake)
            ),
            format!(
                "{} \"drill\" serves a position to practise on.",
                progress_sentence(mistake, &times)
            ),
        ],
        None => vec![NO_MISTAKE.to_owned()],
    };
    lines.push(habit_sentences(trend.habits.noticed()));
    if search.games() == 0 {
        return lines;
    }
    lines.push(format!(
        "Where you search, from 0 (first) to 9 (last), over {}:",
        count(search.games(), "game")
    ));
    let lateness = search.lateness(trend.sea.water());
    lines.extend(trend.sea.rules.size().rows().into_iter().map(|row| {
        let digits: String =
            row.iter().map(|&cell| format!(" {:.0}", 9.0 * lateness[cell])).collect();
        format!(" {}{digits}", row[0].row_letter())
    }));
    lines
}
