//! Plays a move in one game, on view or not, and tells what came of it.

use crate::core::ai::Habits;
use crate::core::campaign::Mission;
use crate::core::{Battle, Event, Mode, Need, Phase, Record, Refusal, Remark, Status};
use crate::net::own_moves;
use crate::session::activity::Activity;
use crate::session::library::Library;
use crate::session::maker::GameMaker;
use crate::session::speech::Speech;
use crate::session::{Checked, Cue, Notice, Preferences};

/// One game, with the parts of the session that a move in it touches.
pub struct Play<'a> {
    pub game: &'a mut Activity,
    pub library: &'a mut Library,
    pub preferences: &'a mut Preferences,
    pub maker: &'a GameMaker,
    pub speech: &'a mut Speech,
}

impl Play<'_> {
    pub fn say(&mut self, notice: Notice) {
        self.speech.say(self.game, notice);
    }

    /// Makes a person's `step`, lets the game run on until it needs a person again, and tells of it.
    pub fn advance(&mut self, step: impl FnOnce(&mut Record) -> Result<(), Refusal>) -> Checked {
        let game = self.game.battle_mut()?;
        let learns = self.preferences.settings().learning;
        let habits = learns.then(|| game.habits(|| self.library.games_to_study())).flatten();
        let before = game.play(habits.as_ref().unwrap_or(&Habits::default()), step)?;
        let (record, seat) = (game.record().clone(), game.seat());
        let battle = &record.battle;
        if let Some(link) = self.game.link_mut() {
            link.protocol.tell(own_moves(&before, battle), &record);
        }
        self.speech.cue(Cue::Changed);

        if before.phase() == Phase::Deployment {
            self.tell_of_fleets(&record, habits.as_ref())?;
        }
        self.tell_of_steps(&before, &record)?;
        match (before.status(), battle.status()) {
            // Over a network, the other side's fleet comes after the end.
            (Status::Won { .. }, _) if self.game.link().is_some() => {}
            (_, Status::Won { .. }) => {
                self.finish()?;
                habits.iter().for_each(|it| self.say(Notice::Noticed(it.noticed().to_vec())));
            }
            (Status::ToFire(was), Status::ToFire(now)) if was != now && now == seat => {
                self.say(Notice::TurnPassed)
            }
            _ => {}
        }
        if battle.turns().len() > before.turns().len() && battle.awaiting() == Need::Order(seat) {
            self.say(Notice::Charged);
        }
        Ok(())
    }

    /// Gives the battle up, for the seat that commands are given for.
    pub fn surrender(&mut self) -> Checked {
        let event = Event::Resigned(self.game.battle()?.seat());
        self.advance(|record| record.battle.apply(event))
    }

    fn tell_of_fleets(&mut self, record: &Record, habits: Option<&Habits>) -> Checked {
        let is_shared = record.setup.is_at_one_screen();
        if is_shared {
            self.wipe();
        }
        match record.battle.status() {
            Status::Deploying(_) if is_shared => {
                self.game.battle_mut()?.set_curtain(true);
                self.say(Notice::CurtainFell);
            }
            Status::Deploying(unready) => self.say(Notice::Sealed(unready.other())),
            _ => {
                let sealed = (!is_shared).then_some(Notice::EnemySealed);
                let studied = habits.map(|habits| Notice::Studied { games: habits.games() });
                for notice in [sealed, studied, Some(Notice::BattleBegun)].into_iter().flatten() {
                    self.speech.say_after(self.game, 0, notice);
                }
            }
        }
        Ok(())
    }

    fn tell_of_steps(&mut self, before: &Battle, record: &Record) -> Checked {
        let battle = &record.battle;
        let has_voice = self.preferences.settings().remarks && record.setup.policy().has_remarks;
        let mut remarks = Remark::all(battle);
        remarks.retain(|remark| has_voice && !Remark::all(before).contains(remark));
        let steps = (1..).zip(battle.steps()).skip(before.steps().count());
        let mut notices: Vec<_> = steps.map(|(shown, step)| (shown, Notice::Step(step))).collect();
        if let Some(officer) = record.setup.controllers.two.computer() {
            if remarks.contains(&(0, Remark::Greeting)) {
                self.preferences.count_meeting(officer);
            }
            let battles = self.preferences.meetings(officer);
            notices.extend(remarks.into_iter().map(|(at, it)| (at, Notice::Remark(it, battles))));
        }
        notices.sort_by_key(|(shown, _)| *shown);
        for (shown, notice) in notices {
            self.speech.say_after(self.game, shown, notice);
        }

        let moment = Mission::moment(battle).filter(|&now| Some(now) != Mission::moment(before));
        let mission = self.game.battle()?.mission().filter(|it| it.sets_terms_of(battle));
        if let Some((mission, moment)) = mission.zip(moment) {
            self.say(Notice::Tip(mission, moment));
        }
        if battle.turns().len() > before.turns().len() {
            self.speech.cue(Cue::Stepped);
            if let Some(drill) = self.game.battle_mut()?.grade_drill() {
                self.preferences.remember_drill(self.library.player(), &drill);
                self.say(Notice::Drill(Box::new(drill)));
            }
        }
        Ok(())
    }

    fn finish(&mut self) -> Checked {
        self.game.run_clock(self.maker.clock.elapsed(), false);
        self.say(Notice::BattleEnded);
        let policy = self.game.battle()?.policy();
        if !policy.is_stored {
            self.say(Notice::PracticeEnded);
            return Ok(());
        }
        if policy.earns_honours {
            self.honour()?;
        }
        let record = self.game.battle_mut()?.record_mut();
        self.library.archive(record, self.maker.clock.now());
        if record.setup.is_remote() {
            // A surrender on a save that was behind may be in the history in its place.
            self.library.replace(record);
        }
        Ok(())
    }

    fn honour(&mut self) -> Checked {
        let game = self.game.battle_mut()?;
        self.library.settle_try(game.record_mut());
        let (honours, progress) = (self.library.honour(game.record()), self.library.progress());
        let ending = match game.record().setup.mode {
            Mode::Mission(_) => Notice::MissionEnded,
            Mode::Hunt(hunt) => Notice::HuntEnded { streak: progress.streak_up_to(hunt.date) },
            _ => Notice::Accuracy { previous: honours.previous_accuracy },
        };
        let on_offer = self.library.opponent_after(game.record());
        game.award(honours.clone());
        self.say(ending);
        self.say(Notice::Honoured(honours, on_offer));
        Ok(())
    }

    /// Forgets all that was said and typed while one of two people deployed.
    fn wipe(&mut self) {
        self.game.log_mut().clear();
        self.preferences.forget_secret_lines();
        self.speech.cue(Cue::Wipe);
    }

    /// Hides the fleet that one of two people is deploying, as the other may be the next to look.
    pub fn draw_curtain(&mut self) {
        if self.game.battle().is_ok_and(|battle| battle.shows_a_secret()) {
            self.game.battle_mut().into_iter().for_each(|battle| battle.set_curtain(true));
            self.wipe();
        }
    }
}
