//! Starting a voyage, or going on with one.

use smol_str::SmolStr;

use crate::core::notation::spaced;
use crate::core::voyage::{Charter, Flagship, VoyageCode, VoyageRefusal};
use crate::session::{AnyCommand, Checked, Command, Session, VoyageError, shared};
use crate::store::voyage_data;
use crate::syntax::{Arguments, ParseError, Parsed};

/// What is left out is as in the voyage that is still in its harbour, or else as last time.
#[derive(Clone, Debug, Default)]
pub struct StartVoyage {
    pub code: Option<VoyageCode>,
    pub danger: Option<usize>,
    pub flagship: Option<SmolStr>,
}

impl StartVoyage {
    pub fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        let text = rest.normalised().replace([',', ':', '.', '"', '`'], " ");
        // A pasted `Voyage code: …` line has the word too.
        let mut words = text.split_whitespace().filter(|it| !["code", "flagship"].contains(it));
        let (mut start, mut code) = (Self::default(), Vec::new());
        while let Some(word) = words.next() {
            let is_repeated = if let Some(joined) = word.strip_prefix("danger") {
                let text =
                    if joined.is_empty() { words.next().unwrap_or_default() } else { joined };
                start.danger.replace(Arguments { text, ..rest }.number()?).is_some()
            } else if let Some(flagship) = voyage_data().flagship(word) {
                start.flagship.replace(flagship.name.clone()).is_some()
            } else {
                code.push(word);
                false
            };
            if is_repeated {
                return Err(rest.unexpected(word));
            }
        }
        if !code.is_empty() {
            let text = code.join(" ");
            start.code = Some(VoyageCode::parse(&text).ok_or(ParseError::NotAVoyageCode(text))?);
        }
        Ok(shared(start))
    }

    fn is_answered_by(&self, charter: &Charter) -> bool {
        self.code.is_none_or(|code| code == charter.code)
            && self.danger.is_none_or(|danger| danger == charter.danger)
            && self.flagship.as_ref().is_none_or(|flagship| *flagship == charter.flagship)
    }

    /// Goes on with a voyage that is as asked for. Returns whether there was one.
    fn resume(&self, session: &mut Session) -> Checked<bool> {
        let mut cards = session.games();
        // The one in play comes first, and then the latest.
        cards.sort_by_key(|card| std::cmp::Reverse((card.is_in_play, card.saved)));
        cards.retain(|card| {
            card.voyage().is_some_and(|it| self.is_answered_by(it.voyage.charter()))
        });
        match session.resume_any(&cards) {
            false if !cards.is_empty() => Err(VoyageError::Elsewhere.into()),
            is_resumed => Ok(is_resumed),
        }
    }

    fn charter(&self, session: &mut Session) -> Option<Charter> {
        let in_harbour = in_harbour(session);
        let logbook = &session.progress().voyages;
        let last = in_harbour.as_ref().or(logbook.iter().next_back().map(|it| &it.1.charter));
        let danger = self.danger.or(last.map(|last| last.danger.min(open_danger(session)).max(1)));
        let flagship = self.flagship.as_ref().or(last.map(|last| &last.flagship));
        let flagship = flagship.and_then(|name| voyage_data().flagship(name));
        let flagship = flagship.or(voyage_data().flagships.first())?.name.clone();
        let (code, sailed) = (self.code.or(in_harbour.map(|it| it.code)), logbook.count());
        let sailed = sailed + session.games().iter().filter(|it| it.voyage().is_some()).count();
        let code =
            code.unwrap_or_else(|| VoyageCode::random(&mut session.maker.voyage_stream(sailed)));
        Some(Charter { code, danger: danger.unwrap_or(1), flagship })
    }
}

/// The charter of the voyage on view, if no deed has been done in it.
fn in_harbour(session: &Session) -> Option<Charter> {
    let voyage = session.sailing()?.voyage();
    voyage.deeds().is_empty().then(|| voyage.charter().clone())
}

/// The highest danger that the player may choose.
pub fn open_danger(session: &Session) -> usize {
    session.progress().voyages.open_danger().min(voyage_data().dangers.len())
}

impl Command for StartVoyage {
    fn line(&self) -> String {
        let words = [
            Some("voyage".to_owned()),
            self.code.map(|code| code.to_string()),
            self.danger.map(|danger| format!("danger {danger}")),
            self.flagship.as_ref().map(SmolStr::to_string),
        ];
        spaced(words.into_iter().flatten())
    }

    fn prepare(&self, session: &mut Session) {
        session.read_progress();
        session.read_games(&mut Vec::new());
    }

    fn check(&self, session: &Session) -> Checked {
        let (open, stars) = (open_danger(session), session.progress().star_count());
        let flagship = self.flagship.as_ref().and_then(|name| voyage_data().flagship(name));
        Err(match (self.danger, flagship) {
            (Some(danger), _) if danger > voyage_data().dangers.len() => {
                VoyageError::NoSuchDanger(danger)
            }
            (Some(danger), _) if danger > open => VoyageError::DangerLocked { danger, open },
            (_, Some(Flagship { name, stars: needs, .. })) if *needs > stars => {
                VoyageError::FlagshipLocked { name: name.clone(), needs: *needs, stars }
            }
            _ => return Ok(()),
        }
        .into())
    }

    fn run(&self, session: &mut Session) -> Checked {
        // A change of mind in the harbour is about the voyage on view, whatever others wait.
        let is_change =
            self.code.is_none() && in_harbour(session).is_some_and(|it| !self.is_answered_by(&it));
        if !is_change && self.resume(session)? {
            return Ok(());
        }
        let charter = self.charter(session).ok_or(VoyageRefusal::Uncharted)?;
        session.begin_voyage(charter)
    }
}
