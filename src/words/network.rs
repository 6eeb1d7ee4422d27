//! Games over a network, in words.

use crate::core::{SeatView, Verdict};
use crate::language::{Text, t};
use crate::net::kde::Mismatch;
use crate::net::{
    Breach, InvitationError, Nearby, News, Parting, Presence, Rebuff, Relay, Standing,
};
use crate::platform::HAS_LOCAL_NETWORK;
use crate::session::{Due, LinkView};
use crate::store::{Line, Talker, Tone};
use crate::words::fixed::{chat_line, invitation_line, joined_line, revealed_lines, verdict_line};
use crate::words::lines::{error, for_window, listing, one, paired, row, toned, warning};
use crate::words::{Explain, printable, refusal_cause};

pub fn what_a_relay_sees(relay: &Relay) -> Text {
    match relay {
        Relay::Off => t!(link_relay_off),
        Relay::Default => t!(link_relay_public),
        Relay::At(url) => t!(link_relay_at, url = url.to_string()),
    }
}

fn no_relay_warning() -> Text {
    if HAS_LOCAL_NETWORK { t!(link_no_relay) } else { t!(link_no_relay_in_browser) }
}

pub fn no_relay_sentence() -> Text {
    no_relay_warning().raised()
}

pub(super) fn news_lines(name: &str, news: &News) -> Vec<Line> {
    let good = |text| toned(Tone::Good, text);
    match news {
        News::Invitation(word) => paired(invitation_line(word), t!(link_invitation, word)),
        News::Joined => paired(joined_line(name), t!(link_joined, name)),
        News::Chat(words) => chat_lines(name, words, Some(Talker::Friend)),
        News::NoRelay => warning(no_relay_warning()),
        News::Unanswered => one(t!(link_unanswered)),
        News::Knock(name) => good(t!(link_knock, name)),
        News::KnockGone => one(t!(link_knock_gone)),
        News::OtherVersion => warning(t!(link_other_version)),
        News::Lost => toned(Tone::Bad, t!(link_lost, name)),
        News::Back => good(t!(link_back, name)),
        News::CaughtUp { has_lost_a_move: false } => good(t!(link_caught_up, name)),
        News::CaughtUp { has_lost_a_move: true } => warning(t!(link_lost_a_move, name)),
        News::Coaching(true) => good(t!(link_hints_allowed, name)),
        News::Coaching(false) => one(t!(link_hints_refused, name)),
        News::Rematch(true) => good(t!(link_rematch_offered, name)),
        News::Rematch(false) => one(t!(link_rematch_declined, name)),
    }
}

pub(super) fn parting_lines(name: &str, parting: &Parting) -> Vec<Line> {
    let name = if name.is_empty() { t!(link_nameless) } else { Text::verbatim(name) };
    let cause = match parting {
        Parting::Left => return toned(Tone::Bad, t!(link_rival_left, name)),
        Parting::Failed(cause) => return error(t!(link_failed, cause)),
        Parting::Refused(rebuff) => return error(rebuff.explain()),
        Parting::Accused => t!(link_accused, name),
        Parting::Breach(breach) => breach_cause(name, breach),
        Parting::Cheated(_) => t!(link_cheated, name),
        Parting::OutOfStep => t!(link_out_of_step),
        Parting::Disconnected => t!(link_disconnected, name),
    };
    warning(t!(link_ended, cause))
}

fn breach_cause(name: Text, breach: &Breach) -> Text {
    match breach {
        Breach::Malformed => t!(link_breach_malformed, name),
        Breach::TooLong => t!(link_breach_too_long, name),
        Breach::Flood => t!(link_breach_flood, name),
        Breach::OutOfTurn => t!(link_breach_out_of_turn, name),
        Breach::Illegal(refusal) => t!(link_breach_illegal, cause = refusal_cause(refusal), name),
        Breach::Forged => t!(link_breach_forged, name),
        Breach::Rules => t!(link_breach_rules, name),
        Breach::Draw => t!(link_breach_draw, name),
    }
}

pub(super) fn verdict_lines(view: &SeatView, verdict: Verdict) -> Vec<Line> {
    let fleet = view.battle.revealed_fleet(view.seat.other()).into_iter().flat_map(revealed_lines);
    let fixed = verdict_line(verdict);
    let sentence = Line::new(fixed.tone, verdict_sentence(verdict));
    fleet.chain([fixed, sentence]).collect()
}

pub fn verdict_sentence(verdict: Verdict) -> Text {
    match verdict {
        Verdict::Verified => t!(link_verified),
        Verdict::SealBroken => t!(link_seal_broken),
        Verdict::Lied { shot } => t!(link_lied, shot),
        Verdict::Impossible { shot } => t!(link_impossible, shot),
        Verdict::NotRevealed => t!(link_not_revealed),
        Verdict::Unsealed => t!(link_unsealed),
    }
}

/// For a game that is not on the screen.
pub fn due_sentence(link: &LinkView) -> Text {
    let name = printable(&link.standing.name);
    match link.due {
        Due::Arrival if link.standing.presence == Presence::Expected => t!(link_due_nobody),
        Due::Arrival => t!(link_due_return, name),
        Due::TheirMove => t!(link_due_their_move, name),
        Due::Admission => t!(link_due_admission),
        Due::Deployment => t!(link_due_deployment, name),
        Due::Shot => t!(link_due_shot, name),
        Due::Rematch => t!(link_due_rematch, name),
        Due::Nothing => t!(link_due_nothing, name),
    }
}

pub(super) fn left_sentence(standing: &Standing) -> Text {
    match standing.presence {
        Presence::Away => t!(link_left_unheard, name = &standing.name),
        _ => t!(link_left),
    }
}

pub(super) fn nearby_lines(games: &[Nearby]) -> Vec<Text> {
    let rows = (1..)
        .zip(games)
        .map(|(number, game)| row("  ", t!(link_nearby_game, name = &game.name, number)));
    listing(t!(link_nearby), t!(link_none_nearby), rows)
}

impl Explain for Rebuff {
    fn explain(&self) -> Text {
        match self {
            Self::Version => t!(link_rebuff_version),
            Self::Secret => t!(link_rebuff_secret),
            Self::Taken => t!(link_rebuff_taken),
            Self::Replaced => t!(link_rebuff_replaced),
            Self::Declined => t!(link_rebuff_declined),
        }
    }
}

impl Explain for InvitationError {
    fn explain(&self) -> Text {
        match self {
            Self::Absent => t!(link_invitation_absent),
            Self::CutShort => t!(link_invitation_cut_short),
            Self::Damaged => t!(link_invitation_damaged),
            Self::OtherVersion => t!(link_invitation_version),
        }
    }
}

impl Explain for Mismatch {
    fn explain(&self) -> Text {
        match self {
            Self::Size => t!(link_kde_size),
            Self::Fleet => t!(link_kde_fleet),
            Self::Turns => t!(link_kde_turns),
            Self::Word(word) => t!(link_kde_word, word),
        }
    }
}

/// Chat from a game that is not on view is `spoken_by` nobody, which keeps it out of this game's chat pane.
pub(super) fn chat_lines(name: &str, words: &str, spoken_by: Option<Talker>) -> Vec<Line> {
    let chat = for_window(Tone::Good, t!(link_chat, name, words));
    vec![chat_line(name, words), Line { is_urgent: true, spoken_by, ..chat }]
}

pub(super) fn own_chat_line(words: &str) -> Line {
    Line { spoken_by: Some(Talker::Player), ..for_window(Tone::Plain, t!(link_own_chat, words)) }
}
