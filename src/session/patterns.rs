//! The commands for layouts kept by name.

use super::{Error, Outcome, Session, View};
use crate::core::wording::{quoted, spaced};
use crate::core::{Deployment, Sea};
use crate::log::Tone;
use crate::store::Pattern;

impl Session {
    /// Reads them from the store: not for every frame.
    pub fn patterns(&self) -> Vec<Pattern> {
        self.store.files.patterns().0
    }

    pub(super) fn list_patterns(&mut self) {
        let (patterns, problems) = self.store.files.patterns();
        self.warn_of(problems);
        let line = |Pattern { name, deployment }: &Pattern| {
            let layout = spaced(deployment.ships().into_iter().map(|ship| ship.notation()));
            format!("  {name}  (for {})  {layout}", deployment.sea().rules)
        };
        let heading = match patterns[..] {
            [] => "No pattern is saved yet: \"pattern save NAME\" keeps your layout.",
            _ => "Patterns:",
        };
        self.show(
            View::Patterns,
            std::iter::once(heading.to_owned()).chain(patterns.iter().map(line)),
        );
    }

    pub(super) fn save_pattern(&mut self, name: &str) -> Outcome {
        let deployment = &self.record().deployment;
        deployment.layout()?;
        let verb = match self.store.files.save_pattern(name, deployment)? {
            Some(_) => "Replaced",
            None => "Saved",
        };
        self.say(Tone::Plain, format!("{verb} the pattern {}.", quoted(name)));
        Ok(())
    }

    pub(super) fn load_pattern(&mut self, name: &str) -> Outcome {
        let sea: Sea = self.deploying()?.sea();
        let pattern = self.find_pattern(name)?;
        let fitted = pattern.on(sea).map_err(|cause| Error::PatternMisfit {
            name: pattern.name.clone(),
            made_for: pattern.deployment.sea().rules,
            cause,
        })?;
        self.redeploy(|fleet: &mut Deployment| {
            *fleet = fitted;
            Ok(())
        })?;
        self.say(Tone::Plain, format!("Loaded the pattern {}.", quoted(&pattern.name)));
        Ok(())
    }

    pub(super) fn delete_pattern(&mut self, name: &str) -> Outcome {
        let pattern = self.find_pattern(name)?;
        self.store.files.delete_pattern(&pattern);
        self.say(Tone::Plain, format!("Deleted the pattern {}.", quoted(&pattern.name)));
        Ok(())
    }

    fn find_pattern(&self, name: &str) -> Outcome<Pattern> {
        self.store.files.pattern(name)?.ok_or_else(|| Error::NoPattern(name.to_owned()))
    }
}
