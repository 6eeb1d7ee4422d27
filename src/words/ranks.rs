//! Rank, what a win has earned, and what each opponent says.

use jiff::civil::Date;

use crate::core::ai::Opponent;
use crate::core::campaign::{Honours, Progress, WINS_FOR_RANK};
use crate::core::{Choice as _, Measure, Remark, Seat, SeatView};
use crate::words::{called, count, day_sentence, join, rank, stars_in_all, streak_name};

/// "2 more wins over the Captain".
pub fn way_to_next_rank(progress: &Progress) -> String {
    match progress.next_rank() {
        Some(next) => format!(
            "{} over the {}",
            count(WINS_FOR_RANK - progress.wins_toward(next), "more win"),
            rank(next)
        ),
        None => "The highest rank".to_owned(),
    }
}

pub const HOW_RANK_COMES: &str = "Three wins over an opponent, or stronger ones, earn its rank. A win with a hint or the odds does not count.";

pub(super) fn home_lines(progress: &Progress, today: Date) -> Vec<String> {
    let next =
        progress.next_rank().map(|_| format!(" The next takes {}.", way_to_next_rank(progress)));
    vec![
        format!("Your rank is {}.{}", rank(progress.rank()), next.unwrap_or_default()),
        "  new       A battle on your last rules".to_owned(),
        format!("  campaign  {}", stars_in_all(progress)),
        format!(
            "  daily     {}. {}",
            day_sentence(progress, today),
            streak_name(progress.streak(today))
        ),
    ]
}

/// The greatest first, each short enough for a ribbon.
pub fn honour_names(honours: &Honours, view: &SeatView) -> Vec<String> {
    let measure = |measure: &Measure| match measure {
        Measure::Time => "time",
        Measure::Accuracy => "aim",
        Measure::Shots => "shots",
    };
    let promotion = honours.promotion.map(|now| format!("Promoted to {}", rank(now)));
    let first = honours.is_first_win.then(|| format!("First win over {}", called(view.rival())));
    let records = (!honours.records.is_empty())
        .then(|| format!("New record: {}", join(honours.records.iter().map(measure), "and")));
    [promotion, first, records].into_iter().flatten().collect()
}

pub(super) fn honour_lines(
    honours: &Honours,
    offer: Option<Opponent>,
    view: &SeatView,
) -> Vec<String> {
    let offer = offer
        .filter(|_| honours.promotion.is_some())
        .map(|next| format!("You are ready for the {}: \"opponent {}\".", rank(next), next.word()));
    honour_names(honours, view).into_iter().map(|name| name + "!").chain(offer).collect()
}

/// One of two, by the seal, which is public and tells nothing of the fleet.
pub fn remark_words(remark: Remark, view: &SeatView) -> Option<&'static str> {
    use {Opponent::*, Remark::*};
    let lines = match (view.rival().computer()?, remark) {
        (Cadet, Greeting) => {
            ["Is this the button that fires?", "I have read nearly half of the manual."]
        }
        (Cadet, Setback) => {
            ["Oh dear. I had only borrowed that one.", "Are they meant to go down like that?"]
        }
        (Cadet, Boast) => ["Did I do that? I did that!", "Sorry! I mean: hooray!"],
        (Cadet, Winning) => {
            ["I won? Wait until I write home!", "And I had my eyes shut for most of it."]
        }
        (Cadet, Losing) => {
            ["That was fun. Can we go again?", "Well played! I shall take notes next time."]
        }
        (Lieutenant, Greeting) => {
            ["Boots polished, guns loaded.", "Once I have a scent, I never let go."]
        }
        (Lieutenant, Setback) => {
            ["That will look bad in my report.", "A lucky shot. I shall log it as one."]
        }
        (Lieutenant, Boast) => ["By the book, and down she goes.", "One for my report."],
        (Lieutenant, Winning) => {
            ["I trust the Captain was watching.", "Persistence pays. Chapter four."]
        }
        (Lieutenant, Losing) => {
            ["The book said nothing about you.", "Back to swabbing decks for me."]
        }
        (Captain, Greeting) => {
            ["Thirty years at sea, and no hurry yet.", "Steady as she goes. Good hunting."]
        }
        (Captain, Setback) => ["She was a good ship. Carry on.", "I have weathered worse."],
        (Captain, Boast) => ["A fine net catches the fish.", "Slow and sure, that is the way."],
        (Captain, Winning) => {
            ["No shame in it. Come aboard for tea.", "Patience wins more fights than powder."]
        }
        (Captain, Losing) => {
            ["Fairly fought. You have the makings.", "Take my sword, and mind the edge."]
        }
        (Commodore, Greeting) => {
            ["I have counted every way you could hide.", "Luck is for those who cannot add."]
        }
        (Commodore, Setback) => ["Improbable, but not impossible.", "I allowed for that. Roughly."],
        (Commodore, Boast) => ["Just as the figures said.", "Subtract one."],
        (Commodore, Winning) => ["The sum comes out as expected.", "Do check my arithmetic."],
        (Commodore, Losing) => ["I must go over my figures.", "A rounding error. A splendid one."],
        (Admiral, Greeting) => {
            ["Show me what you have learnt.", "The sea forgets nothing. Nor do I."]
        }
        (Admiral, Setback) => ["Good. Now it is a battle.", "So the reports were true."],
        (Admiral, Boast) => ["Every shell has its purpose.", "That was the first."],
        (Admiral, Winning) => {
            ["Study this one. Then come back.", "You will be harder to beat next time."]
        }
        (Admiral, Losing) => ["The fleet is in good hands.", "Few have done that. I salute you."],
    };
    let seal = view.battle.seal(Seat::Two)?.to_string();
    Some(lines[usize::from(*seal.as_bytes().get(remark as usize)?) % lines.len()])
}
