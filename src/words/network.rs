//! Games over a network, in words.

use crate::core::{SeatView, Verdict};
use crate::net::kde::Mismatch;
use crate::net::{
    Breach, InvitationError, Nearby, News, Parting, Presence, Rebuff, Relay, Standing,
};
use crate::platform::HAS_LOCAL_NETWORK;
use crate::session::{Due, LinkView};
use crate::store::{Line, Tone};
use crate::words::career::listing;
use crate::words::fixed::{chat_line, invitation_line, joined_line, revealed_lines, verdict_line};
use crate::words::{Explain, printable, refusal_cause};

pub fn what_a_relay_sees(relay: &Relay) -> String {
    let seen = "sees both players' addresses and when they play, but no move and no chat.";
    match relay {
        Relay::Off => {
            "The relay is off, so your friend must be able to reach this computer directly."
                .to_owned()
        }
        Relay::Default => format!("A public relay helps you meet. It {seen}"),
        Relay::At(url) => format!("The relay at {url} {seen}"),
    }
}

pub const fn no_relay_sentence() -> &'static str {
    if HAS_LOCAL_NETWORK {
        "No relay is in reach, so only a direct connection can work."
    } else {
        "No relay is in reach, and a browser needs one: check the connection, or the relay in Settings. The game keeps trying."
    }
}

fn plain(text: impl Into<String>) -> Line {
    Line::new(Tone::Plain, text.into())
}

fn warning(text: &str) -> Line {
    Line::new(Tone::Warning, format!("warning: {text}"))
}

pub(super) fn news_lines(name: &str, news: &News) -> Vec<Line> {
    let good = |text| Line::new(Tone::Good, text);
    vec![match news {
        News::Invitation(word) => invitation_line(word),
        News::Joined => joined_line(name),
        News::Chat(text) => chat_line(name, text),
        News::NoRelay => warning(&no_relay_sentence().replacen("No", "no", 1)),
        News::Unanswered => plain(
            "The host has not answered yet. The call goes on until it does, or you \"leave\". If that game has ended, ask for a new invitation.",
        ),
        News::Knock(name) => {
            good(format!("From the local network, {name} asks to join: \"accept\" or \"decline\"."))
        }
        News::KnockGone => plain("The caller has hung up."),
        News::OtherVersion => warning(
            "someone called from another version of Battleship. Both of you need the same one.",
        ),
        News::Lost => Line::new(
            Tone::Bad,
            format!("The connection to {name} is lost. It mends by itself, and the game is kept."),
        ),
        News::Back => good(format!("The connection to {name} is back.")),
        News::CaughtUp { has_lost_a_move: false } => {
            good(format!("Your save was behind, and has caught up from {name}'s copy of the game."))
        }
        News::CaughtUp { has_lost_a_move: true } => warning(&format!(
            "your save was behind, and has caught up from {name}'s copy of the game. What you had played before stands in place of your latest move."
        )),
        News::Coaching(true) => good(format!(
            "Hints and odds are fine by {name}. They are on if you allow them too, with \"coach on\"."
        )),
        News::Coaching(false) => plain(format!("Hints and odds are off, as {name} wants none.")),
        News::Rematch(true) => {
            good(format!("A rematch is offered by {name}: \"accept\" or \"decline\"."))
        }
        News::Rematch(false) => plain(format!("The rematch is declined by {name}.")),
    }]
}

pub(super) fn parting_line(name: &str, parting: &Parting) -> Line {
    let name = if name.is_empty() { "the other side" } else { name };
    let error = |text: &str| Line::new(Tone::Error, format!("error: {text}"));
    let cause = match parting {
        Parting::Left => format!("{name} has left"),
        Parting::Accused => format!("the game of {name} did not accept what this one sent"),
        Parting::Breach(breach) => format!("{name} {}", breach_words(breach)),
        Parting::Cheated(_) => format!("no fleet could give the answers of {name}"),
        Parting::OutOfStep => {
            "one side has gone back to a save that cannot be caught up from, and nobody wins or loses".to_owned()
        }
        Parting::Disconnected => {
            format!("{name} has hung up, and a game with KDE cannot be resumed")
        }
        Parting::Failed(cause) => {
            let cause = cause.split(" (os error").next().unwrap_or(cause).to_lowercase();
            return error(&format!("the connection could not be made: {cause}"));
        }
        Parting::Refused(rebuff) => {
            return error(match rebuff {
                Rebuff::Version => {
                    "the host has another version of Battleship: both of you need the same one"
                }
                Rebuff::Secret => "the host does not know this invitation: ask for a new one",
                Rebuff::Taken => "someone else has the seat in that game: ask for a new invitation",
                Rebuff::Replaced => "another copy of your game has the seat",
                Rebuff::Declined => "the host has declined: ask for an invitation",
            });
        }
    };
    match parting {
        Parting::Left => Line::new(Tone::Bad, format!("The network game is at an end: {cause}.")),
        _ => warning(&format!("the network game is at an end: {cause}.")),
    }
}

fn breach_words(breach: &Breach) -> String {
    match breach {
        Breach::Malformed => "sent something that is no part of the protocol".to_owned(),
        Breach::TooLong => "sent a message that is over the limit".to_owned(),
        Breach::Flood => "sent messages faster than the limit".to_owned(),
        Breach::OutOfTurn => "sent a message out of turn".to_owned(),
        Breach::Illegal(refusal) => format!("made an illegal move ({})", refusal_cause(refusal)),
        Breach::Forged => "claimed to hold a move that you never made".to_owned(),
        Breach::Rules => "offered rules that this game cannot play".to_owned(),
        Breach::Draw => "did not keep to the draw of the toss and the islands".to_owned(),
    }
}

pub(super) fn verdict_lines(view: &SeatView, verdict: Verdict) -> Vec<Line> {
    let fleet = view.battle.revealed_fleet(view.seat.other()).into_iter().flat_map(revealed_lines);
    fleet.chain([verdict_line(verdict), plain(verdict_sentence(verdict))]).collect()
}

pub fn verdict_sentence(verdict: Verdict) -> String {
    match verdict {
        Verdict::Verified => {
            "The enemy's fleet matches its seal, and every answer was true.".to_owned()
        }
        Verdict::SealBroken => {
            "The enemy cheated: the fleet shown is not a legal one that it sealed.".to_owned()
        }
        Verdict::Lied { shot } => {
            format!("The enemy cheated: its fleet gives another answer to your shot {shot}.")
        }
        Verdict::Impossible { shot } => {
            format!("The enemy cheated: by your shot {shot}, no fleet could give its answers.")
        }
        Verdict::NotRevealed => {
            "The enemy's fleet has not been shown, so its answers are unchecked.".to_owned()
        }
        Verdict::Unsealed => {
            "KDE's game seals no fleet, so its answers cannot be checked.".to_owned()
        }
    }
}

/// For a game that is not on the screen.
pub fn due_sentence(link: &LinkView) -> String {
    let name = printable(&link.standing.name);
    match link.due {
        Due::Arrival if link.standing.presence == Presence::Expected => {
            "Nobody has joined yet".to_owned()
        }
        Due::Arrival => format!("Waiting for {name} to come back"),
        Due::TheirMove => format!("Waiting for {name}"),
        Due::Admission => "Someone asks to join".to_owned(),
        Due::Deployment => format!("Time to deploy against {name}"),
        Due::Shot => format!("Your turn against {name}"),
        Due::Rematch => format!("A rematch is offered by {name}"),
        Due::Nothing => format!("The battle with {name} is over"),
    }
}

pub(super) fn left_sentence(standing: &Standing) -> String {
    match standing.presence {
        Presence::Away => {
            format!(
                "You have left the game. That reaches {} when you both next have Battleship open.",
                standing.name
            )
        }
        _ => "You have left the network game.".to_owned(),
    }
}

pub(super) fn replaced_line(name: &str) -> Line {
    warning(&format!(
        "another copy of your game has taken the seat against {name}, so this one stays off. \"resume\" takes the seat back."
    ))
}

pub(super) fn nearby_lines(games: &[Nearby]) -> Vec<String> {
    let rows = (1..)
        .zip(games)
        .map(|(number, game)| format!("  \"join {number}\" asks to play {}", game.name));
    listing(
        "Games on the local network:",
        "Looking for games on the local network. For any other, \"join INVITATION\".",
        rows,
    )
}

impl Explain for InvitationError {
    fn explain(&self) -> String {
        match self {
            Self::Absent => "that is no invitation: paste the long word that starts with \"battleship-\"",
            Self::CutShort => "the invitation is cut short: copy all of it",
            Self::Damaged => "the invitation has been changed on the way: copy it again",
            Self::OtherVersion => "the invitation is from another version of Battleship: both of you need the same one",
        }
        .to_owned()
    }
}

impl Explain for Mismatch {
    fn explain(&self) -> String {
        let cause = match self {
            Self::Size => "has only the 10 × 10 grid",
            Self::Fleet => "has only the fleet 4-3-2-1 and the Russian one",
            Self::Turns => "has only alternate turns",
            Self::Islands => "has no islands",
            Self::Weapons => "has no weapons",
            Self::Opener => "always lets the host fire first",
        };
        format!("KDE Naval Battle {cause}")
    }
}
