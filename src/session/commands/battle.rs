//! The battle: beginning it, a person's moves, and its end.

use crate::core::ai::Habits;
use crate::core::campaign::Mission;
use crate::core::coach::GradedTurn;
use crate::core::notation::spaced;
use crate::core::{Cell, Event, Mode, Need, Order, Phase, Record, Refusal, Remark, Status};
use crate::net::SavedConnection;
use crate::session::commands::Random;
use crate::session::{AnyCommand, Checked, Command, Cue, Notice, Practice, Scope, Session, shared};
use crate::syntax::{Arguments, Parsed};

#[derive(Debug)]
pub struct Begin;

impl Begin {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        if rest.normalised() == "game" { Ok(shared(Self)) } else { rest.none(shared(Self)) }
    }
}

impl Command for Begin {
    fn line(&self) -> String {
        "begin".to_owned()
    }

    fn scope(&self) -> Scope {
        Scope::OwnFleet
    }

    fn check(&self, session: &Session) -> Checked {
        Ok(session.current().deploying()?.layout().map(drop)?)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let seat = session.live.seat();
        let binding = session
            .live
            .game
            .connection
            .as_ref()
            .map_or("", SavedConnection::own_binding)
            .to_owned();
        play(session, |record| record.seal_bound(seat, &binding))
    }
}

#[derive(Debug)]
pub struct QuickStart;

impl Command for QuickStart {
    fn line(&self) -> String {
        "quickStart".to_owned()
    }

    fn scope(&self) -> Scope {
        Scope::OwnFleet
    }

    fn check(&self, session: &Session) -> Checked {
        Random.check(session)
    }

    fn run(&self, session: &mut Session) -> Checked {
        if Begin.check(session).is_err() || session.has_seen_layout() {
            Random.run(session)?;
        }
        Begin.run(session)
    }
}

#[derive(Debug)]
pub struct Shoot(pub Vec<Cell>);

impl Command for Shoot {
    fn line(&self) -> String {
        format!("shoot {}", spaced(&self.0))
    }

    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn check(&self, session: &Session) -> Checked {
        let game = session.current();
        Ok(game.on_turn()?.check_order(game.seat(), &Order::Volley(self.0.clone()))?)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let event = Event::Ordered(session.current().seat(), Order::Volley(self.0.clone()));
        play(session, |record| record.battle.apply(event))
    }
}

#[derive(Debug)]
pub struct Surrender;

impl Command for Surrender {
    fn line(&self) -> String {
        "surrender".to_owned()
    }

    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn check(&self, session: &Session) -> Checked {
        session.current().fighting().map(drop)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let event = Event::Resigned(session.current().seat());
        play(session, |record| record.battle.apply(event))
    }
}

/// Makes the player's `step`.
pub(super) fn play(
    session: &mut Session,
    step: impl FnOnce(&mut Record) -> Result<(), Refusal>,
) -> Checked {
    advance(session, step)?;
    let game = &mut session.current_mut().game;
    (game.undo, game.marks) = Default::default();
    session.changed(Cue::Played);
    Ok(())
}

/// Makes a person's `step`, lets the game run on until it needs a person again, and tells of it.
pub(in crate::session) fn advance(
    session: &mut Session,
    step: impl FnOnce(&mut Record) -> Result<(), Refusal>,
) -> Checked {
    let learns = session.current().can_learn() && session.settings().learning;
    let habits = learns.then(|| session.live.habits(|| session.library.games_to_study()));
    let studied = habits.as_ref().map(Habits::games);
    let before = session.current().record().battle.clone();
    session.current_mut().play(habits.as_ref().unwrap_or(&Habits::default()), step)?;

    let (battle, is_at_one_screen) =
        (session.current().record().battle.clone(), session.current().is_at_one_screen());
    if before.phase() == Phase::Deployment {
        if is_at_one_screen {
            wipe(session);
        }
        if let (Status::Deploying(unready), false) = (battle.status(), is_at_one_screen) {
            session.say(Notice::Sealed(unready.other()));
        } else if battle.phase() == Phase::Deployment {
            session.live.is_curtained = true;
            session.say(Notice::CurtainFell);
        } else {
            let sealed = (!is_at_one_screen).then_some(Notice::EnemySealed);
            let notices =
                [sealed, studied.map(|games| Notice::Studied { games }), Some(Notice::BattleBegun)];
            notices.into_iter().flatten().for_each(|notice| session.say_after(0, notice));
        }
    }
    let has_voice = session.settings().remarks
        && !session.is_practice()
        && session.view().rival().computer().is_some();
    let mut remarks = Remark::all(&battle);
    remarks.retain(|remark| has_voice && !Remark::all(&before).contains(remark));
    let steps = (1..).zip(battle.steps()).skip(before.steps().count());
    let mut notices: Vec<_> = steps.map(|(shown, step)| (shown, Notice::Step(step))).collect();
    notices.extend(remarks.into_iter().map(|(shown, remark)| (shown, Notice::Remark(remark))));
    notices.sort_by_key(|(shown, _)| *shown);
    notices.into_iter().for_each(|(shown, notice)| session.say_after(shown, notice));
    if let Some(mission) = session.current().mission()
        && let Some(now) =
            Mission::moment(&battle).filter(|&now| Some(now) != Mission::moment(&before))
    {
        session.say(Notice::Tip(mission, now));
    }
    let has_stepped = battle.turns().len() > before.turns().len();
    if has_stepped {
        session.cue(Cue::Stepped);
        mark_drill(session);
    }
    match (before.status(), battle.status()) {
        (Status::Won { .. }, _) if session.current().link.is_some() => {}
        (_, Status::Won { .. }) => {
            finish(session);
            if let Some(habits) = habits {
                session.say(Notice::Noticed(habits.noticed().to_vec()));
            }
        }
        (Status::ToFire(was), Status::ToFire(now))
            if was != now && now == session.current().seat() =>
        {
            session.say(Notice::TurnPassed)
        }
        _ => {}
    }
    if has_stepped && battle.awaiting() == Need::Order(session.current().seat()) {
        session.say(Notice::Charged);
    }
    Ok(())
}

/// Grades the first move of a drill.
fn mark_drill(session: &mut Session) {
    let Some(Practice { game, turn, drill: Some(drill), .. }) = &mut session.practice else {
        return;
    };
    if drill.answer.is_none() {
        drill.answer = GradedTurn::of(&game.record().battle, *turn);
        let notice = Notice::Drilled(Box::new(drill.clone()));
        session.say(notice);
    }
}

/// Forgets all that was said and typed while one of two people deployed.
fn wipe(session: &mut Session) {
    session.live.game.log.clear();
    session.preferences.forget_secret_lines();
    session.cue(Cue::Wipe);
}

/// Hides the fleet that one of two people is deploying, as the other may be the next to look.
pub(in crate::session) fn draw_curtain(session: &mut Session) {
    let live = &mut session.live;
    let has_ships = !live.record().secrets.fleets[live.seat()].placed().is_empty();
    if live.is_deploying_in_secret()
        && has_ships
        && !std::mem::replace(&mut live.is_curtained, true)
    {
        wipe(session);
        // The screen is wiped before it changes.
        session.reply.cues.rotate_right(1);
    }
}

/// For a game against the computer.
fn honour(session: &mut Session) {
    settle_try(session);
    let honours = session.library.honour(session.live.record());
    session.say(match session.live.mode() {
        Mode::Battle => Notice::Accuracy { previous: honours.previous_accuracy },
        Mode::Mission(_) => Notice::MissionEnded,
        Mode::Hunt(hunt) => {
            Notice::HuntEnded { streak: session.progress().streak_up_to(hunt.date) }
        }
    });
    session.live.honours = honours.clone();
    session.say(Notice::Honoured(honours, session.opponent_on_offer()));
}

fn finish(session: &mut Session) {
    session.run_clocks(false);
    session.say(Notice::BattleEnded);
    if session.is_practice() {
        return session.say(Notice::PracticeEnded);
    }
    if session.view().rival().computer().is_some() {
        honour(session);
    }
    session.library.archive(&mut session.live.game.record, session.maker.clock.now());
    if session.live.link.is_some() {
        // A surrender on a save that was behind may be there in its place.
        session.library.replace(session.live.record());
    }
}

/// A first try at a hunt is practice once another, as in a second copy, has given the day a result.
pub(super) fn settle_try(session: &mut Session) {
    session.read_progress();
    let record = &mut session.live.game.record;
    session.library.progress().demote(&mut record.setup.mode, &record.id);
}
