//! The first screen, and the campaign.

use crate::core::campaign::Mission;
use crate::core::{Mode, Seat};
use crate::session::{Checked, Command, CommandError, Cue, Notice, Page, Session};
use crate::store::{mission, missions};

/// A screen that shows the player's progress.
#[derive(Clone, Copy, Debug)]
pub enum Visit {
    Home,
    Campaign,
    Calendar,
}

impl Command for Visit {
    fn line(&self) -> String {
        match self {
            Self::Home => "home",
            Self::Campaign => "campaign",
            Self::Calendar => "calendar",
        }
        .to_owned()
    }

    fn run(&self, session: &mut Session) -> Checked {
        session.read_progress();
        session.library.whole_career(&mut Vec::new());
        session.read_games(&mut Vec::new());
        let (progress, today) = (Box::new(session.progress().clone()), session.today());
        let (notice, page) = match self {
            Self::Home => (Notice::Home(progress, today), Page::Home),
            Self::Campaign => (Notice::Campaign(progress), Page::Campaign),
            Self::Calendar => (Notice::Calendar(progress, today), Page::Calendar),
        };
        session.say(notice);
        session.cue(Cue::Open(page));
        Ok(())
    }
}

#[derive(Debug)]
pub struct PlayMission(pub usize);

impl PlayMission {
    fn mission(&self) -> Checked<&'static Mission> {
        mission(self.0)
            .ok_or(CommandError::NoSuchMission { number: self.0, missions: missions().len() })
    }
}

impl Command for PlayMission {
    fn line(&self) -> String {
        format!("mission {}", self.0)
    }

    fn prepare(&self, session: &mut Session) {
        session.read_progress();
        session.read_games(&mut Vec::new());
    }

    fn check(&self, session: &Session) -> Checked {
        let (number, next) = (self.mission()?.number, session.progress().next_mission());
        if number > next { Err(CommandError::MissionLocked { number, next }) } else { Ok(()) }
    }

    fn run(&self, session: &mut Session) -> Checked {
        let mission = self.mission()?;
        let is_this = |mode: Mode| mode.mission().is_some_and(|it| it.number == mission.number);
        let mut tries = session.games();
        tries.retain(|card| card.mode().is_some_and(is_this));
        let restarts = session.current().is_ok_and(|it| it.mission() == Some(mission))
            && session.is_under_way();
        if !restarts && session.resume_any(&tries) {
            return Ok(());
        }
        let (old, player) = (session.activities.own().record(), session.player().clone());
        let seed = session.maker.next_seed(old);
        let mut record = mission.deal(session.maker.new_id(), seed, player)?;
        if let Some(old) = old.filter(|old| mission.has_deployment() && is_this(old.setup.mode)) {
            record.secrets.fleets.one = old.secrets.fleets.one.carried_to(mission.sea).0;
        }
        let is_sealed = record.battle.is_ready(Seat::Two);
        let tip = Mission::moment(&record.battle).map(|moment| Notice::Tip(mission, moment));
        session.replace(record, is_this);
        let notices =
            [Some(Notice::Briefing(mission)), is_sealed.then_some(Notice::EnemySealed), tip];
        notices.into_iter().flatten().for_each(|notice| session.say(notice));
        Ok(())
    }
}
