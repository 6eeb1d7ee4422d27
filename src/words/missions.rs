//! The words of each mission, which `missions.ftl` holds under the mission's number.

use crate::core::Choice as _;
use crate::core::campaign::{Mission, Moment};
use crate::language::Text;

pub fn mission_chapter(mission: &Mission) -> Text {
    Text::named(format!("chapter-{}", mission.chapter)).unwrap_or_default()
}

pub fn mission_title(mission: &Mission) -> Text {
    message(mission, "title").unwrap_or_default()
}

pub fn mission_briefing(mission: &Mission) -> Text {
    message(mission, "briefing").unwrap_or_default()
}

/// What `mission` teaches at `moment`, if anything.
pub fn mission_tip(mission: &Mission, moment: Moment) -> Option<Text> {
    message(mission, &format!("tip-{}", moment.word().replace(' ', "-")))
}

fn message(mission: &Mission, part: &str) -> Option<Text> {
    Text::named(format!("mission-{}-{part}", mission.number))
}
