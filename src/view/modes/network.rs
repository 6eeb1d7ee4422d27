//! A friend at another computer.

use crate::core::{Need, Phase, Status};
use crate::language::{Text, t};
use crate::net::Presence;
use crate::session::commands::Answer;
use crate::view::Control::{
    Accept, AllowHints, Begin, Chat, Decline, Home, Leave, NewGame, Rematch, Review, Stats,
    Surrender,
};
use crate::view::modes::usual;
use crate::view::{Headline, ModeView, Mood, Scene};
use crate::words::{name_of, outcome_sentence, score_sentence, verdict_sentence};

pub fn view(scene: &Scene<'_>) -> ModeView {
    let mut mode = usual::view(scene);
    mode.advice.overriding = advice(scene).filter(|_| !scene.is_behind);
    mode.result.outcome = mode.advice.overriding.clone().or(mode.result.outcome);
    mode.result.commands = "host, new, review, help";
    mode.buttons.labels.push((Begin, t!(mode_network_begin)));
    let Some(standing) = scene.link.map(|link| &link.standing) else {
        (mode.result.primary, mode.result.others) = (NewGame, vec![Review, Home]);
        return mode;
    };
    if standing.presence == Presence::Away && scene.phase() != Phase::Over {
        mode.headline = Headline { words: t!(mode_network_reconnecting), mood: Mood::Bad };
    }
    let can_agree = standing.presence == Presence::Here && !standing.is_kde;
    mode.buttons.deploying = if can_agree { AllowHints } else { Leave };
    mode.buttons.fighting = [Stats, Surrender, NewGame];
    if standing.allows_coaching.one {
        mode.buttons.labels.push((AllowHints, t!(mode_network_no_hints)));
    }
    if standing.wants_rematch.one || standing.wants_rematch.two {
        mode.result.offer = mode.result.outcome.take();
    }
    if let (Phase::Over, lines @ 1..) = (scene.phase(), scene.session.unread_chat()) {
        mode.buttons.labels.push((Chat, t!(mode_network_unread, lines)));
    }
    (mode.result.primary, mode.result.others) = match scene.session.check(&Answer(true)) {
        Ok(()) => (Accept, vec![Review, Chat, Home, Decline]),
        Err(_) => (Rematch, vec![Review, Chat, Home, Leave]),
    };
    mode
}

fn advice(scene: &Scene<'_>) -> Option<Text> {
    let (view, name) = (scene.view, name_of(scene.view.rival()));
    let standing = scene.link.map(|link| &link.standing);
    let wants = standing.map(|it| it.wants_rematch).unwrap_or_default();
    let is_away = standing.is_some_and(|it| it.presence == Presence::Away);
    Some(match scene.status {
        Status::Won { .. } if wants.one => t!(mode_network_offered, name),
        Status::Won { .. } if wants.two => {
            Text::sentences([t!(mode_network_offers, name), score_sentence(view)])
        }
        Status::Won { .. } => {
            let whereabouts = match standing {
                None => t!(mode_network_closed, name),
                Some(_) if is_away => t!(mode_network_away, name),
                Some(_) => Text::default(),
            };
            Text::sentences([outcome_sentence(view), verdict_sentence(view.verdict()), whereabouts])
        }
        _ if is_away && view.battle.awaiting() == Need::Order(view.seat) => {
            t!(mode_network_away_on_your_turn, name)
        }
        _ if is_away && view.battle.awaiting() == Need::Answer(view.seat.other()) => {
            t!(mode_network_away_with_your_move, name)
        }
        _ if is_away => t!(mode_network_away_on_their_turn, name),
        Status::Deploying(seat) if seat != view.seat => t!(mode_network_deploying, name),
        Status::ToFire(seat) if seat != view.seat => t!(mode_network_aiming, name),
        _ => return None,
    })
}
