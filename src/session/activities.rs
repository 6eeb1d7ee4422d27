//! The activities that are open, of which one is on view.

use crate::session::activity::Activity;

/// An unfinished game with no connection is open only while it is played. It waits in the store.
pub struct Activities {
    on_view: Activity,
    /// Network games and, first, the game that a practice game returns to.
    behind: Vec<Activity>,
    /// Network games that have ended, until the other side has been told.
    closing: Vec<Activity>,
}

impl Activities {
    pub const fn new(on_view: Activity) -> Self {
        Self { on_view, behind: Vec::new(), closing: Vec::new() }
    }

    pub const fn on_view(&self) -> &Activity {
        &self.on_view
    }

    pub const fn on_view_mut(&mut self) -> &mut Activity {
        &mut self.on_view
    }

    /// The player's own game: the one on view, or the one behind a practice game.
    pub fn own(&self) -> &Activity {
        self.behind.first().filter(|_| self.on_view.is_practice()).unwrap_or(&self.on_view)
    }

    pub fn own_mut(&mut self) -> &mut Activity {
        self.behind.first_mut().filter(|_| self.on_view.is_practice()).unwrap_or(&mut self.on_view)
    }

    pub fn behind_mut(&mut self) -> impl Iterator<Item = &mut Activity> {
        self.behind.iter_mut()
    }

    pub fn closing(&self) -> impl Iterator<Item = &Activity> {
        self.closing.iter()
    }

    pub fn closing_mut(&mut self) -> impl Iterator<Item = &mut Activity> {
        self.closing.iter_mut()
    }

    /// All but those that are closing, the one on view first.
    pub fn open(&self) -> impl Iterator<Item = &Activity> {
        std::iter::once(&self.on_view).chain(&self.behind)
    }

    pub fn open_mut(&mut self) -> impl Iterator<Item = &mut Activity> {
        std::iter::once(&mut self.on_view).chain(&mut self.behind)
    }

    /// The one on view comes last, so that it is the one saved last.
    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Activity> {
        self.closing.iter_mut().chain(&mut self.behind).chain([&mut self.on_view])
    }

    pub fn has(&self, file: &str) -> bool {
        self.open().chain(&self.closing).any(|activity| activity.file() == file)
    }

    /// Puts `activity` on view, and returns the player's own game. A practice game ends.
    pub fn switch_to(&mut self, activity: Activity) -> Activity {
        self.end_practice();
        std::mem::replace(&mut self.on_view, activity)
    }

    pub fn begin_practice(&mut self, practice: Activity) {
        let own = self.switch_to(practice);
        self.behind.insert(0, own);
    }

    pub fn end_practice(&mut self) {
        if self.on_view.is_practice() && !self.behind.is_empty() {
            self.on_view = self.behind.remove(0);
        }
    }

    pub fn keep_behind(&mut self, activity: Activity) {
        self.behind.push(activity);
    }

    pub fn keep_closing(&mut self, activity: Activity) {
        self.closing.push(activity);
    }

    /// Takes out the waiting network games that are `wanted`. The player's own game stays.
    pub fn take_waiting(&mut self, wanted: impl Fn(&Activity) -> bool) -> Vec<Activity> {
        let first = usize::from(self.on_view.is_practice()).min(self.behind.len());
        self.behind.extract_if(first.., |activity| wanted(activity)).collect()
    }

    pub fn take_closed(&mut self, is_closed: impl Fn(&Activity) -> bool) -> Vec<Activity> {
        self.closing.extract_if(.., |activity| is_closed(activity)).collect()
    }
}
