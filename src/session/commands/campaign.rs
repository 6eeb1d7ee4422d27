//! The first screen, and the campaign.

use crate::core::campaign::Mission;
use crate::core::{Mode, Seat};
use crate::session::commands::{may_start, replace, resume_stored};
use crate::session::{Checked, Command, CommandError, Cue, Notice, Page, Session};

use crate::store::{Wanted, mission, missions};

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
        session.read_waiting();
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

impl Command for PlayMission {
    fn line(&self) -> String {
        format!("mission {}", self.0)
    }

    fn check(&self, session: &Session) -> Checked {
        may_start(session)
    }

    fn run(&self, session: &mut Session) -> Checked {
        let number = self.0;
        let mission = mission(number)
            .ok_or(CommandError::NoSuchMission { number, missions: missions().len() })?;
        session.read_progress();
        let next = session.progress().next_mission();
        if number > next {
            return Err(CommandError::MissionLocked { number, next });
        }
        let is_this = move |mode: Mode| mode.mission().is_some_and(|it| it.number == number);
        let is_in_play = session.is_under_way() && is_this(session.live.mode());
        if !is_in_play && resume_stored(session, Wanted::Mission(number)) {
            return Ok(());
        }
        let (old, player) = (session.live.record(), session.player().clone());
        let seed = session.maker.next_seed(Some(old));
        let mut record = mission.deal(session.maker.new_id(), seed, player)?;
        if mission.has_deployment() && session.live.mission() == Some(mission) {
            record.secrets.fleets.one = old.secrets.fleets.one.carried_to(mission.sea).0;
        }
        let is_sealed = record.battle.seal(Seat::Two).is_some();
        let tip = Mission::moment(&record.battle).map(|moment| Notice::Tip(mission, moment));
        replace(session, record, is_this);
        let notices =
            [Some(Notice::Briefing(mission)), is_sealed.then_some(Notice::EnemySealed), tip];
        notices.into_iter().flatten().for_each(|notice| session.say(notice));
        Ok(())
    }
}
