//! A voyage from start to end: setting out, each deed, and the entry in the logbook.

use std::sync::Arc;

use crate::core::voyage::{Awaited, Charter, Deed, Sailed, Tip, Voyage};
use crate::session::activity::Activity;
use crate::session::voyage::notice::{VoyageEnd, VoyageNotice, VoyageReport};
use crate::session::voyage::sailing::Sailing;
use crate::session::{Checked, Cue, GameCard, Notice, Session};
use crate::store::{SavedVoyage, voyage_data};

impl Session {
    /// What a first voyage teaches just now.
    pub fn voyage_tip(&self) -> Option<Tip> {
        let is_first = self.progress().voyages.iter().all(|(_, sailed)| sailed.stop == 1);
        Tip::at(self.sailing().filter(|_| is_first)?.voyage())
    }

    /// Says `report` of the voyage on view, and then any tip that is new.
    pub(in crate::session) fn report(&mut self, report: VoyageReport) {
        let Some(voyage) = self.sailing().map(|it| Box::new(it.voyage().clone())) else { return };
        self.say(Notice::Voyage(VoyageNotice::About(report, voyage)));
        if let Some(tip) = self.voyage_tip()
            && self.activities.on_view_mut().sailing_mut().is_ok_and(|it| it.take_tip(tip))
        {
            self.say(Notice::Voyage(VoyageNotice::Tip(tip)));
        }
    }

    /// No game ends for a voyage, but one that has not left its harbour gives way.
    pub(in crate::session) fn begin_voyage(&mut self, charter: Charter) -> Checked {
        let cards = self.games();
        let mut under_way = cards.iter().filter_map(GameCard::voyage).map(|it| &it.voyage);
        let is_repeat = self.progress().voyages.has_code(charter.code)
            || under_way.any(|it| it.charter().code == charter.code && it.visit().is_some());
        let saved = SavedVoyage {
            id: self.maker.new_id(),
            player: self.player().clone(),
            voyage: Voyage::new(Arc::clone(voyage_data()), charter)?,
            assisted: false,
            is_repeat,
            notes: Default::default(),
        };
        self.draw_curtain();
        let old = self.switch_to(Activity::new(Sailing::new(saved), self.maker.clock.now()));
        match old.sailing().is_ok_and(|it| it.voyage().deeds().is_empty()) {
            true => self.library.live.discard(&old.file()),
            false => self.put_away(old),
        }
        self.changed(Cue::OtherGame);
        self.report(VoyageReport::Begun { is_repeat });
        Ok(())
    }

    pub(in crate::session) fn do_deed(&mut self, deed: Deed) -> Checked {
        let sailing = self.activities.on_view_mut().sailing_mut()?;
        let hull_before = sailing.voyage().hull();
        sailing.apply(deed)?;
        let ended = (sailing.voyage().awaited() == Awaited::Over).then(|| sailing.saved().clone());
        self.changed(Cue::Changed);
        self.cue(Cue::Sailed(deed));
        self.report(VoyageReport::Done { hull_before });
        if let Some(saved) = ended {
            let end = self.log_voyage(&saved);
            self.library.live.discard(&self.activities.on_view().file());
            self.activities.on_view_mut().sailing_mut()?.award(end.clone());
            self.report(VoyageReport::Ended(end));
        }
        Ok(())
    }

    /// Enters a voyage that has ended, or is given up, in the logbook, unless it never left its harbour.
    pub(in crate::session) fn log_voyage(&mut self, saved: &SavedVoyage) -> VoyageEnd {
        self.read_progress();
        let (logbook, charter) = (&self.progress().voyages, saved.voyage.charter());
        let sailed = Sailed::of(&saved.voyage, saved.assisted, saved.is_repeat);
        let best = logbook.best(&charter.flagship, charter.danger);
        let is_better = best.map_or(sailed.is_won, |best| sailed.merit() > best.merit());
        let next = charter.danger + 1;
        let opens =
            sailed.is_won && next > logbook.open_danger() && next <= voyage_data().dangers.len();
        if saved.voyage.visit().is_some() {
            self.library.add_voyage(saved.id.clone(), sailed.clone());
        }
        VoyageEnd {
            is_best: sailed.is_rated() && is_better,
            opened_danger: opens.then_some(next),
            sailed,
        }
    }

    /// Takes in a hint or a review that has become ready.
    pub(in crate::session) fn poll_voyage(&mut self) {
        if self.sailing().is_some_and(Sailing::is_working)
            && let Some(report) =
                self.activities.on_view_mut().sailing_mut().ok().and_then(Sailing::poll)
        {
            if matches!(report, VoyageReport::Hint(_)) {
                self.cue(Cue::Hinted);
            }
            if let VoyageReport::Review(_, grades) = &report {
                self.coach.learn_from_voyage(grades, &self.library, &mut self.preferences);
                self.save();
            }
            self.report(report);
        }
    }
}
