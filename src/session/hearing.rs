//! Acts on what comes over the network, for a game on the screen or behind another.

use std::time::Duration;

use crate::core::{
    Battle, Controller, Deployment, Event, Phase, Record, Refusal, Seat, Setup, Verdict,
};
use crate::net::{Deal, Heard, MOST_SIGNALS, News, Parting, Presence, SavedConnection, Signal};
use crate::session::commands::{advance, close, shelve, switch_to, usual_game};
use crate::session::matches::Match;
use crate::session::{Checked, Cue, Due, Notice, Session};

/// How long a side that is connected has to show its fleet, before it is said not to have.
const REVEAL_PATIENCE: Duration = Duration::from_secs(10);

pub(super) fn hear(session: &mut Session) {
    hear_nearby(session);
    if session.practice.is_some() {
        hear_unseen(session).into_iter().for_each(|notice| session.say(notice));
    } else {
        hear_live(session);
    }
    if let Some(mut parked) = session.parked.take() {
        let (notices, now) = (hear_behind(session, &mut parked), session.maker.clock.now());
        notices.into_iter().for_each(|notice| session.say(notice));
        if parked.is_replaced() {
            stand_down(session, parked);
        } else if parked.is_gone() || parked.game.has_lapsed(now) {
            close(session, parked.take_link());
        } else {
            session.parked = Some(parked);
        }
    }
    let is_replaced = session.live.is_replaced();
    if session.live.is_gone() && !is_replaced {
        let ended = session.live.take_link();
        close(session, ended);
    }
    let live = &session.live;
    if is_replaced
        || (live.record().setup.is_remote() && live.link.is_none() && live.phase() != Phase::Over)
    {
        let fresh = usual_game(&mut session.maker, &session.preferences, session.library.player());
        let old = switch_to(session, fresh);
        session.cue(Cue::OtherGame);
        if is_replaced {
            stand_down(session, old);
        }
    }
    let mut closing = std::mem::take(&mut session.closing);
    closing.iter_mut().for_each(|game| drop(hear_behind(session, game)));
    session.closing = closing;
}

/// Leaves the seat to the other copy, which would otherwise take it back at once.
fn stand_down(session: &mut Session, mut game: Match) {
    session.say(Notice::Replaced { name: game.linked().map(|it| it.name).unwrap_or_default() });
    (game.game.stays_off, game.has_changed) = (true, true);
    shelve(session, game);
}

fn hear_behind(session: &mut Session, game: &mut Match) -> Vec<Notice> {
    std::mem::swap(&mut session.live, game);
    let notices = hear_unseen(session);
    std::mem::swap(&mut session.live, game);
    notices
}

fn hear_nearby(session: &mut Session) {
    while let Some(signal) = session.browsing.as_mut().and_then(|wire| wire.poll()) {
        if let Signal::Nearby(games) = signal
            && std::mem::replace(&mut session.nearby, games.clone()) != games
        {
            session.say(Notice::Nearby(games));
        }
    }
}

/// All is told in the game's own log. Returns the little that is worth interrupting another for.
fn hear_unseen(session: &mut Session) -> Vec<Notice> {
    let Some(before) = session.live.link_view() else { return Vec::new() };
    let in_front = (
        std::mem::take(&mut session.reply),
        std::mem::take(&mut session.coach),
        session.practice.take(),
    );
    let mut notices = hear_live(session);
    (session.reply, session.coach, session.practice) = in_front;
    let after = session.live.link_view().filter(|_| !session.live.is_gone());
    if after.is_none() && session.live.record().battle.winner() == Some(Seat::One) {
        notices.push(Notice::WonMeanwhile { name: before.standing.name });
    }
    let is_news = |due| due != before.due && !matches!(due, Due::Arrival | Due::TheirMove);
    notices.extend(after.filter(|it| is_news(it.due)).map(Notice::Meanwhile));
    notices
}

/// Returns the lines of chat and any parting, which it has also told.
fn hear_live(session: &mut Session) -> Vec<Notice> {
    let (mut signals, mut headlines) = (MOST_SIGNALS, Vec::new());
    while let Some(link) = session.live.link.as_mut().filter(|link| !link.is_replaced)
        && let Some(heard) =
            link.next(&session.live.game.record.battle, session.maker.clock.elapsed(), &mut signals)
    {
        let name = link.protocol.standing().name;
        let notice = || match heard.clone() {
            Heard::News(news) => Some(Notice::News { name: name.clone(), news }),
            Heard::Parted(parting) => Some(Notice::Parted { name: name.clone(), parting }),
            _ => None,
        };
        notice().into_iter().for_each(|notice| session.say(notice));
        headlines.extend(
            notice().filter(|_| matches!(heard, Heard::Parted(_) | Heard::News(News::Chat(_)))),
        );
        session.live.has_changed = true;
        if let Err(error) = take(session, heard, name) {
            session.say(Notice::Refused(error));
        }
        judge(session);
    }
    judge(session);
    headlines
}

fn take(session: &mut Session, heard: Heard, name: String) -> Checked {
    let record = &mut session.live.game.record;
    match heard {
        Heard::Game(deal) => begin_game(session, deal, name),
        Heard::Move(event) => take_move(session, |record| record.take_remote(event))?,
        Heard::Rewound(battle) => {
            session.live.rewind(*battle);
            session.coach.drop_advice();
            session.cue(Cue::OtherGame);
        }
        Heard::OwnFleet(revealed) => {
            take_move(session, |record| record.seal_as(Seat::One, revealed))?
        }
        Heard::OwnMove(event) => take_move(session, |record| record.battle.apply(event))?,
        Heard::News(News::CaughtUp { .. }) => {
            (session.live.game.undo, session.live.game.marks) = Default::default();
            session.live.settle_coaching();
        }
        Heard::Replaced => session.live.link.iter_mut().for_each(|link| link.is_replaced = true),
        Heard::Survivors(afloat) => {
            let ships = [record.battle.seen_by(Seat::One).sunk(), &afloat].concat();
            if let Ok(fleet) = Deployment::of(record.sea(), ships) {
                record.secrets.fleets.two = fleet;
                session.library.replace(record);
            }
        }
        Heard::FalseReveal => record.caught = Some(Verdict::SealBroken),
        Heard::Parted(parting) => {
            let caught = match parting {
                Parting::Cheated(verdict) => Some(verdict),
                Parting::Breach(_) => Some(Verdict::NotRevealed),
                _ => None,
            };
            if record.phase() == Phase::Battle && (caught.is_some() || parting == Parting::Left) {
                record.caught = caught;
                advance(session, |record| record.battle.apply(Event::Resigned(Seat::Two)))?;
            } else if matches!(parting, Parting::Refused(_) | Parting::Failed(_)) {
                session.cue(Cue::Refused);
            }
        }
        Heard::News(News::Coaching(_)) => session.live.settle_coaching(),
        Heard::News(News::Chat(_) | News::Knock(_) | News::Rematch(true)) => {
            session.cue(Cue::Hailed)
        }
        Heard::News(_) => {}
    }
    Ok(())
}

fn take_move(
    session: &mut Session,
    step: impl FnOnce(&mut Record) -> Result<(), Refusal>,
) -> Checked {
    advance(session, step)?;
    session.run_clocks(true);
    session.coach.drop_advice();
    Ok(())
}

fn begin_game(session: &mut Session, Deal { sea, opener, prices }: Deal, name: String) {
    let mut last = session.live.record().clone();
    if last.phase() == Phase::Battle {
        session.library.archive(&mut last, session.maker.clock.now());
        session.say(Notice::Restarted);
    }
    let mut setup = Setup::new(last.setup.controllers.one.clone(), Controller::Remote(name));
    setup.earlier_wins = last.view(Seat::One).wins();
    let id = session
        .live
        .link
        .as_ref()
        .and_then(|link| link.protocol.connection())
        .and_then(SavedConnection::game_id);
    let mut record = session.maker.make_remote(id, setup, Battle::new(sea, opener, prices));
    record.secrets.fleets.one = last.secrets.fleets.one.carried_to(sea).0;
    session.live.play_on_with(record);
    session.coach.drop_advice();
    session.say(Notice::NewGame);
    if session.has_seen_layout() {
        session.say(Notice::LayoutWasSeen);
    }
    session.cue(Cue::OtherGame);
}

/// Gives the verdict once there is one, and again if a fleet is shown late.
fn judge(session: &mut Session) {
    let (record, now) = (&session.live.game.record, session.maker.clock.elapsed());
    let Some(link) = session.live.link.as_mut().filter(|_| record.phase() == Phase::Over) else {
        return;
    };
    let verdict = record.view(Seat::One).verdict();
    let may_yet_reveal = verdict == Verdict::NotRevealed
        && link.protocol.standing().presence == Presence::Here
        && now.saturating_sub(*link.over_since.get_or_insert(now)) < REVEAL_PATIENCE;
    if !may_yet_reveal && link.verdict_told.replace(verdict) != Some(verdict) {
        session.library.replace(record);
        session.live.has_changed = true;
        session.say(Notice::Judged(verdict));
    }
}
