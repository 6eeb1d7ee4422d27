//! Layouts kept by name.

use crate::core::notation::spaced;
use crate::core::{check_name, check_new_name};
use crate::session::commands::redeploy;
use crate::session::{
    AnyCommand, Checked, Command, CommandError, Cue, Notice, Page, Scope, Session, shared,
};
use crate::syntax::{Arguments, Fields, ParseError, Parsed, Part, first_word, plain, split_words};

#[derive(Debug)]
pub enum UsePattern {
    List,
    Save(String),
    Load(String),
    Delete(String),
}

impl UsePattern {
    pub(super) fn read(rest: Arguments<'_>) -> Parsed<AnyCommand> {
        // Only the `i/save p/NAME` form is split into fields: after a plain verb, `a/b` is a name.
        let fields = Fields::split(rest.text);
        let (verb, name) = if fields.plain.is_empty() && !fields.named.is_empty() {
            let verb = rest.exactly_one(Part::Action, rest.fields("ip")?.values('i'))?;
            (verb, spaced(fields.values('p')))
        } else {
            let (verb, name) = first_word(rest.text);
            (verb.to_owned(), spaced(split_words(name)))
        };
        let command = match plain(&verb).to_lowercase().as_str() {
            "" | "list" => return Arguments { text: &name, ..rest }.none(shared(Self::List)),
            "save" => Self::Save,
            "load" => Self::Load,
            "delete" => Self::Delete,
            _ => return Err(rest.unexpected(&verb)),
        };
        let name = rest.exactly_one(Part::Name, [name])?;
        check_name(&name).map_err(ParseError::Name)?;
        Ok(shared(command(name)))
    }
}

impl Command for UsePattern {
    fn line(&self) -> String {
        match self {
            Self::List => "pattern list".to_owned(),
            Self::Save(name) => format!("pattern save {name}"),
            Self::Load(name) => format!("pattern load {name}"),
            Self::Delete(name) => format!("pattern delete {name}"),
        }
    }

    fn scope(&self) -> Scope {
        Scope::OwnFleet
    }

    fn check(&self, session: &Session) -> Checked {
        let fleet = session.current()?.own_fleet()?;
        match self {
            Self::List | Self::Delete(_) => Ok(()),
            Self::Load(_) => session.current()?.deploying().map(drop),
            Self::Save(name) => {
                fleet.layout()?;
                Ok(check_new_name(name).map_err(ParseError::Name)?)
            }
        }
    }

    fn run(&self, session: &mut Session) -> Checked {
        let patterns = session.own_patterns();
        let find = |name: &String| {
            patterns.named(name)?.ok_or_else(|| CommandError::NoPattern(name.clone()))
        };
        match self {
            Self::List => {
                let mut problems = Vec::new();
                let all = patterns.all(&mut problems);
                session.warn_of(problems);
                session.say(Notice::Patterns(all));
                session.cue(Cue::Open(Page::Patterns));
            }
            Self::Save(name) => {
                let replaces = patterns.save(name, session.current()?.own_fleet()?)?;
                let is_stored = session.save();
                session.say(Notice::PatternSaved { name: name.clone(), replaces, is_stored });
            }
            Self::Load(name) => {
                let pattern = find(name)?;
                let (name, made_for) = (pattern.name.clone(), pattern.deployment.sea().rules);
                let (fleet, aground) = match pattern.on(session.current()?.record().sea()) {
                    Ok(fitted) => fitted,
                    Err(cause) => {
                        return Err(CommandError::PatternMisfit { name, made_for, cause });
                    }
                };
                redeploy(session, fleet, Notice::PatternLoaded(name))?;
                if !aground.is_empty() {
                    session.say(Notice::LeftInDock(aground));
                }
            }
            Self::Delete(name) => {
                let pattern = find(name)?;
                patterns.delete(&pattern);
                let is_stored = session.save();
                session.say(Notice::PatternDeleted { name: pattern.name, is_stored });
            }
        }
        Ok(())
    }
}
