//! Acts on what comes over the network, for a game on the screen or behind another.

use std::time::Duration;

use crate::core::{Battle, Controller, Deployment, Event, Phase, Seat, Setup, Verdict};
use crate::net::{Deal, Heard, MOST_SIGNALS, News, Parting, Presence, Signal};
use crate::session::commands::{advance, close_link, switch_to, usual_game};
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
    if let Some(parked) = session.parked.take() {
        let in_play = std::mem::replace(&mut session.live, parked);
        let notices = hear_unseen(session);
        let parked = std::mem::replace(&mut session.live, in_play);
        session.parked = Some(parked).filter(|game| game.link.is_some());
        notices.into_iter().for_each(|notice| session.say(notice));
    }
    let live = &session.live;
    if live.record().setup.is_remote() && live.link.is_none() && live.phase() != Phase::Over {
        let fresh = usual_game(&mut session.maker, &session.preferences, session.library.player());
        switch_to(session, fresh);
        session.cue(Cue::OtherGame);
    }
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
    let after = session.live.link_view();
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
    while let Some(link) = &mut session.live.link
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
    if session.live.link.as_ref().is_some_and(|link| link.is_gone()) {
        close_link(&mut session.live, &mut session.library, session.maker.clock.now());
    }
    headlines
}

fn take(session: &mut Session, heard: Heard, name: String) -> Checked {
    let record = &mut session.live.game.record;
    match heard {
        Heard::Game(deal) => begin_game(session, deal, name),
        Heard::Move(event) => {
            advance(session, |record| record.take_remote(event))?;
            session.run_clocks(true);
            session.coach.drop_advice();
        }
        Heard::Survivors(afloat) => {
            let ships = [record.battle.seen_by(Seat::One).sunk(), &afloat].concat();
            if let Ok(fleet) = Deployment::of(record.sea(), ships) {
                record.secrets.fleets.two = fleet;
                session.library.history().replace(record);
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

fn begin_game(session: &mut Session, Deal { sea, opener, prices }: Deal, name: String) {
    let mut last = session.live.record().clone();
    if last.phase() == Phase::Battle {
        session.library.archive(&mut last, session.maker.clock.now());
        session.say(Notice::Restarted);
    }
    let mut setup =
        Setup::new(Controller::Person(session.player().clone()), Controller::Remote(name));
    setup.earlier_wins = last.view(Seat::One).wins();
    let mut record = session.maker.make_remote(setup, Battle::new(sea, opener, prices));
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
        session.library.history().replace(record);
        session.live.has_changed = true;
        session.say(Notice::Judged(verdict));
    }
}
