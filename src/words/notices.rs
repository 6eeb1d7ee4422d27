//! The session's notices, as lines.
//!
//! No line starts with a name, a path or anything else from outside, which could then pass for
//! one of the fixed lines.

use crate::core::notation::spaced;
use crate::core::odds::Precision;
use crate::core::{Person, Seat, SeatView, Step, Weapon};
use crate::net::Presence;
use crate::session::Notice;
use crate::session::Setting;
use crate::session::commands::Spec;
use crate::store::{Line, Tone};
use crate::words::backup::restored_lines;
use crate::words::career::{career_lines, high_score_lines, history_lines};
use crate::words::fixed::{
    attack_line, charge_lines, odds_lines, seal_line, ship_line, shot_line, stats_lines,
};
use crate::words::games::games_lines;
use crate::words::lessons::{noticed_lines, trend_lines};
use crate::words::lists::{opponent_list, pattern_list, rule_set_list};
use crate::words::network::{
    left_sentence, nearby_lines, news_lines, parting_line, replaced_line, verdict_lines,
};
use crate::words::practice::{
    NEXT_DRILL, drill_lines, note_lines, note_sentence, practice_sentence,
};
use crate::words::{
    About as _, Explain as _, allowed_values, battle_begun, battle_ended, board_lines,
    briefing_lines, calendar_lines, campaign_lines, command_help, compare_accuracy, count,
    describe_game, drill_sentence, due_sentence, full_help, hint_reason, home_lines, honour_lines,
    hunt_begun, hunt_ended, join, mission_ended, move_lines, name_of, newly_ready, printable,
    quoted, rank, remark_words, review_lines, rules_as_typed, share_lines, state_of_play,
    subject_title, what_a_relay_sees,
};

const NOT_STORED: &str =
    "That is not saved yet, and is lost if you leave before saving works again.";

/// The game's [`Voice`](crate::session::Voice).
pub fn narrate(notice: &Notice, view: Option<&SeatView>) -> Vec<Line> {
    let Some(view) = view else { return Vec::new() };
    let safe = |line: Line| Line { text: printable(&line.text), ..line };
    lines(notice, view).into_iter().map(safe).collect()
}

fn toned(tone: Tone, text: impl Into<String>) -> Vec<Line> {
    vec![Line::new(tone, text.into())]
}

fn one(text: impl Into<String>) -> Vec<Line> {
    toned(Tone::Plain, text)
}

fn many(texts: impl IntoIterator<Item = String>) -> Vec<Line> {
    texts.into_iter().flat_map(one).collect()
}

fn warning(text: &str) -> Vec<Line> {
    toned(Tone::Warning, format!("warning: {text}"))
}

fn lines(notice: &Notice, view: &SeatView) -> Vec<Line> {
    let name = |seat| name_of(&view.setup.controllers[seat]);
    match notice {
        Notice::Games(notice) => games_lines(notice),
        Notice::Echo(line) => toned(Tone::Echo, line),
        Notice::Refused(error) => toned(Tone::Error, format!("error: {}", error.explain())),

        Notice::Resumed if view.setup.is_remote() && view.battle.seal(view.seat).is_none() => {
            one("Resumed your network game, which is yet to begin.")
        }
        Notice::Resumed => {
            one(format!("Resumed your game: {}. {}", describe_game(view), state_of_play(view)))
        }
        Notice::OtherBattles(battles) => one(format!(
            "You have {}, which \"resume\" switches to.",
            count(*battles, "more unfinished game")
        )),
        Notice::FileProblem(problem) => {
            warning(&format!("{}. It has been left as it is.", problem.explain()))
        }
        Notice::MoreProblems(files) => {
            warning(&format!("{} could not be read either.", count(*files, "more file")))
        }
        Notice::CannotSave(trouble) if view.setup.is_remote() => warning(&format!(
            "{}. The other side hears nothing more until saving works again.",
            trouble.explain()
        )),
        Notice::CannotSave(trouble) => warning(&format!(
            "{}. Play goes on, and saving resumes when it can.",
            trouble.explain()
        )),
        Notice::MayBeErased => {
            one("This browser may erase your games if you stay away. Game › Back up keeps a copy."
                .to_owned())
        }
        Notice::SavingAgain => toned(Tone::Good, "Saving works again, and all is saved."),
        Notice::LeavingUnsaved(trouble) => warning(&format!(
            "{}. What has changed since the last save is lost on leaving.",
            trouble.explain()
        )),
        Notice::AllSaved(Some(place)) => one(format!("All is saved in {place}")),
        Notice::AllSaved(None) => one("This run keeps nothing: give it a --data-dir to save in."),

        Notice::NewGame if view.setup.is_at_one_screen() => one(format!(
            "New game: {}. Please look away, {}. {}",
            describe_game(view),
            name(view.seat.other()),
            state_of_play(view)
        )),
        Notice::NewGame if view.setup.is_remote() => {
            one(format!("New game: {}. {}", describe_game(view), state_of_play(view)))
        }
        Notice::NewGame => {
            one(format!("New game: {}. {}", rules_as_typed(view.rules()), state_of_play(view)))
        }
        Notice::Abandoned { is_stored: true } => {
            one("The battle is kept as abandoned: neither won nor lost.")
        }
        Notice::Abandoned { is_stored: false } => {
            one(format!("The battle is abandoned: neither won nor lost. {NOT_STORED}"))
        }
        Notice::LeftInDock(ships) => one(format!(
            "Left in the dock, for want of room: {}.",
            join(ships.iter().map(|ship| format!("the {ship}")), "and")
        )),
        Notice::LayoutWasSeen => one(format!(
            "Your last layout is placed, and {} has seen it: move the ships, or use \"random\".",
            name(view.seat.other())
        )),
        Notice::Opponents { current } => many(opponent_list(*current)),
        Notice::OpponentChosen(opponent) => one(format!(
            "Your next battle is against the {}. {}",
            rank(*opponent),
            opponent.about()
        )),
        Notice::Coaching(true) if !view.setup.coaching => {
            one("Hints and odds are on if the other side allows them too.")
        }
        Notice::Coaching(true) => one("Both players may ask for hints and odds in this game."),
        Notice::Coaching(false) => one("Neither player may ask for hints or odds in this game."),
        Notice::Players { all, current } => {
            let row = |person: &Person| {
                format!("{} {}", if person.key == current.key { '*' } else { ' ' }, person.name)
            };
            many(std::iter::once("Players:".to_owned()).chain(all.iter().map(row)))
        }
        Notice::PlayerChosen { player, is_new: true } => {
            one(format!("Welcome, {}. Your career starts here.", player.name))
        }
        Notice::PlayerChosen { player, is_new: false } => {
            one(format!("Welcome back, {}.", player.name))
        }
        Notice::Renamed(player) => one(format!("Your name is now {}.", player.name)),

        Notice::PlayerDeleted(player) => {
            one(format!("Deleted the player {}.", quoted(&player.name)))
        }
        Notice::RuleSets(sets) => many(rule_set_list(sets)),
        Notice::RuleSetSaved { set, is_stored: true } => {
            one(format!("Saved the rule set {}: {}.", quoted(&set.name), set.rules))
        }
        Notice::RuleSetSaved { set, is_stored: false } => {
            one(format!("The rule set {} can be used in this run. {NOT_STORED}", quoted(&set.name)))
        }
        Notice::RuleSetDeleted { set, is_stored: true } => {
            one(format!("Deleted the rule set {}, which was {}.", quoted(&set.name), set.rules))
        }
        Notice::RuleSetDeleted { set, is_stored: false } => {
            one(format!("The rule set {} is hidden. {NOT_STORED}", quoted(&set.name)))
        }

        Notice::Placed(ship) => {
            one(match view.own_fleet.as_ref().map_or(0, |fleet| fleet.left_to_place().len()) {
                0 => format!("Placed the {ship}. The fleet is ready to begin."),
                left => format!("Placed the {ship}. {} to go.", count(left, "ship")),
            })
        }
        Notice::Moved(ship) => {
            one(format!("Moved the {} to {} {}.", ship.kind, ship.head, ship.orientation))
        }
        Notice::Rotated(ship) => {
            one(format!("Rotated the {} to {} {}.", ship.kind, ship.head, ship.orientation))
        }
        Notice::Removed(ship) => one(format!("Returned the {} to the dock.", ship.kind)),
        Notice::PlacedAtRandom(ships) => {
            one(format!("Placed {} at random.", count(*ships, "ship")))
        }
        Notice::Cleared => one("Every ship is back in the dock."),
        Notice::Undone => one("Took back the last change."),
        Notice::Ships(_) if view.fleet(view.seat).is_none_or(|fleet| fleet.placed().is_empty()) => {
            one("No ship is placed yet.")
        }
        Notice::Ships(ships) if ships.is_empty() => one("None of your ships matches."),
        Notice::Ships(ships) => {
            let hits = view.battle.seen_by(view.seat.other()).hits();
            ships.iter().map(|ship| ship_line(ship, hits)).collect()
        }
        Notice::Tags(tags) if tags.is_empty() => one("No tag is in use."),
        Notice::Tags(tags) => one(format!("Tags in use: {}", join(tags, "and"))),
        Notice::Patterns(patterns) => many(pattern_list(patterns)),
        Notice::PatternSaved { name, replaces, is_stored } => one(match (is_stored, replaces) {
            (true, false) => format!("Saved the pattern {}.", quoted(name)),
            (true, true) => format!("Replaced the pattern {}.", quoted(name)),
            (false, _) => {
                format!("The pattern {} can be used in this run. {NOT_STORED}", quoted(name))
            }
        }),
        Notice::PatternLoaded(name) => one(format!("Loaded the pattern {}.", quoted(name))),
        Notice::PatternDeleted { name, is_stored: true } => {
            one(format!("Deleted the pattern {}.", quoted(name)))
        }
        Notice::PatternDeleted { name, is_stored: false } => one(format!(
            "The pattern {} is hidden, but its file cannot be removed yet.",
            quoted(name)
        )),
        Notice::CurtainFell => toned(
            Tone::Good,
            format!(
                "The curtain is down. Please look away, {}. It is {}'s turn to deploy, after \"ready\".",
                name(view.seat.other()),
                name(view.seat)
            ),
        ),
        Notice::CurtainLifted => one(state_of_play(view)),

        Notice::EnemySealed => view
            .battle
            .seal(view.seat.other())
            .filter(|_| !view.battle.is_unsealed(view.seat.other()))
            .map(seal_line)
            .into_iter()
            .collect(),
        Notice::Studied { games } => one(format!(
            "The Admiral learns where you put your ships and where you look, and has studied {}. \"set learning off\" stops that.",
            count(*games, "finished game")
        )),
        Notice::BattleBegun => one(battle_begun(view)),
        Notice::Step(Step::Shot(fired)) => vec![shot_line(view, *fired)],
        &Notice::Step(Step::Attack(made)) => {
            let ran_clear = made.attack.weapon() == Weapon::Torpedo && made.struck.is_none();
            let note =
                ran_clear.then(|| "The torpedo meets no ship, so its track is empty.".to_owned());
            [vec![attack_line(view, made)], many(note)].concat()
        }
        Notice::Charged => many(newly_ready(view)),
        Notice::TurnPassed if view.setup.is_remote() => one("It is your turn."),
        Notice::TurnPassed => one(format!("It is {}'s turn.", name(view.seat))),
        Notice::BattleEnded => battle_ended(view),
        &Notice::Remark(remark) => many(
            remark_words(remark, view).map(|words| format!("The {}: \"{words}\"", name(Seat::Two))),
        ),
        Notice::Home(progress, today) => many(home_lines(progress, *today)),
        Notice::Campaign(progress) => many(campaign_lines(progress)),
        Notice::Calendar(progress, today) => many(calendar_lines(progress, *today)),
        Notice::Briefing(mission) => many(briefing_lines(mission, view)),
        Notice::Tip(tip) => one(format!("Tip: {tip}")),
        Notice::HuntBegun => many(hunt_begun(view)),
        Notice::MissionEnded => mission_ended(view),
        Notice::HuntEnded { streak } => hunt_ended(view, *streak),
        Notice::Shared { result, streak } => many(share_lines(result, *streak)),
        Notice::Honoured(honours, offer) => many(honour_lines(honours, *offer, view)),

        Notice::Hosting(rules, relay) => {
            one(format!("Hosting on {}. {}", rules_as_typed(*rules), what_a_relay_sees(relay)))
        }
        Notice::Calling => one("Calling the host."),
        Notice::Nearby(games) => many(nearby_lines(games)),
        Notice::NearbyOff => {
            one("The list of local games is off: \"set nearby on\", or \"join INVITATION\".")
        }
        Notice::RelaySet(relay) => one(format!(
            "Set relay to {relay}, for new games, and for one whose own relay does not answer."
        )),
        Notice::News { name, news } => news_lines(name, news),
        Notice::Parted { name, parting } => vec![parting_line(name, parting)],
        Notice::Replaced { name } => vec![replaced_line(name)],
        Notice::Left(standing) => one(left_sentence(standing)),
        Notice::Said(standing) if standing.presence == Presence::Here => Vec::new(),
        Notice::Said(standing) => one(format!("That is sent when {} is back.", standing.name)),
        Notice::Answered(yes) => one(if *yes { "You accept." } else { "You decline." }),
        Notice::RematchOffered => {
            one(format!("You have offered {} a rematch.", name(view.seat.other())))
        }
        Notice::Sealed(seat) if *seat == view.seat => one(state_of_play(view)),
        Notice::Sealed(seat) => one(format!("The fleet of {} is ready.", name(*seat))),
        Notice::Restarted => warning("KDE's player has restarted, so that battle is abandoned."),
        Notice::Judged(verdict) => verdict_lines(view, *verdict),
        Notice::Kept => one("Your other game is kept: \"resume\" goes through those that wait."),
        Notice::Meanwhile(link) => {
            toned(Tone::Good, format!("{}. \"resume\" goes to that game.", due_sentence(link)))
        }
        Notice::WonMeanwhile { name } => toned(
            Tone::Good,
            format!("You have won the battle with {name}. It is in your history."),
        ),
        Notice::PracticeEnded => {
            one("That was practice, and counts for nothing. \"back\" returns to your own game.")
        }
        Notice::Accuracy { previous } => one(compare_accuracy(view, *previous)),
        Notice::Board => many(board_lines(view)),
        Notice::Stats => {
            let [own, enemy] = Seat::BOTH.map(|seat| view.battle.tally(seat));
            let heading =
                format!("Figures for {}, with {} as the enemy:", name(Seat::One), name(Seat::Two));
            let charge = view.battle.position().charge;
            let mut lines = many(view.setup.is_at_one_screen().then_some(heading));
            lines.extend(stats_lines(own, enemy));
            lines.extend(
                charge_lines(charge.one, charge.two)
                    .into_iter()
                    .filter(|_| view.rules().has_arsenal()),
            );
            lines
        }

        Notice::Hint(hint) => {
            let advice =
                hint.weapon.map_or_else(|| spaced(&hint.cells), |it| it.attack.to_string());
            toned(Tone::Good, format!("Hint: {advice} - {}", hint_reason(hint)))
        }
        Notice::Odds(odds) => {
            let note = one(match odds.precision() {
                Precision::Exact => {
                    "That is each cell's chance of holding a ship, per cent. It is exact."
                }
                Precision::Close => {
                    "That is each cell's chance of holding a ship, per cent. It is an estimate, good to 2 points."
                }
                Precision::Rough => {
                    "That is each cell's chance of holding a ship, per cent. It is a rough estimate, as the grid is crowded."
                }
            });
            odds_lines(odds, view.rules().size()).chain(note).collect()
        }
        Notice::OddsHidden => one("The odds are hidden."),
        Notice::Assisted => {
            one("This game counts as assisted, so it stays out of the high scores.")
        }
        Notice::Review { game, subject, review } => many(review_lines(game, *subject, review)),
        &Notice::PracticeBegun { subject, shot, is_fresh } => {
            many([practice_sentence(subject, shot, is_fresh), state_of_play(view)])
        }
        Notice::NoFreshFleet => {
            one("No new fleet was found that fits those shots, so this is the same one.")
        }
        Notice::DrillBegun => many(drill_lines(view)),
        Notice::Drilled(drill) => many([drill_sentence(drill), NEXT_DRILL.to_owned()]),
        &Notice::Noted(cell, note) => one(note_sentence(cell, note)),
        &Notice::Notes(notes) => many(note_lines(notes)),
        Notice::Noticed(habits) => many(noticed_lines(habits, view)),
        Notice::Habits(trend) => many(trend_lines(trend)),
        Notice::BackInGame => one(format!("Back in your own game. {}", state_of_play(view))),
        Notice::BackInReview => one("The practice is over, and its review is on view again."),

        Notice::Career(career) => many(career_lines(career)),
        Notice::HighScores(career, measure) => many(high_score_lines(career, *measure)),
        Notice::History(career) => many(history_lines(career)),
        Notice::HistoryCleared { games, is_stored: true } => {
            one(format!("Forgot {}.", count(*games, "game")))
        }
        Notice::HistoryCleared { games, is_stored: false } => one(format!(
            "The history is hidden, but its {} cannot be removed yet.",
            count(*games, "game")
        )),
        Notice::Exported { subject, path } => {
            one(format!("Exported {} to {path}", subject_title(*subject)))
        }
        Notice::Imported { path } => {
            one(format!("Opened {path} to look at. Your own game is as it was."))
        }
        Notice::BackedUp { path, games } => {
            one(format!("Backed up everything, with {}, to {path}", count(*games, "finished game")))
        }
        Notice::Restored { path, added, is_stored } => {
            many(restored_lines(path, added, *is_stored))
        }
        Notice::Moves(game) => many([board_lines(game), move_lines(game)].concat()),

        Notice::Settings(settings, relay) => {
            let row = |it: Setting| {
                format!(
                    "  {:<9}{:<9}{} ({})",
                    it.name(),
                    it.value(),
                    it.about(),
                    allowed_values(it)
                )
            };
            let relay = format!(
                "  relay    {:<8} Helps two computers meet (default, off or an address)",
                relay.to_string()
            );
            many(settings.each().map(row).chain([relay]))
        }
        Notice::Set(setting) => one(format!("Set {} to {}.", setting.name(), setting.value())),
        Notice::Help(name, rules) => many(match name.map(Spec::named) {
            Some(Ok(spec)) => command_help(spec, *rules),
            _ => full_help(view),
        }),
    }
}
