//! The session's notices, as lines.
//!
//! No line of `--text` starts with a name, a path or anything else from outside, which could then
//! pass for one of the fixed lines.

use crate::core::{Aid, BySeat, Handicap, SeatView, Ship};
use crate::language::{Text, drawn_key, key, t};
use crate::net::Presence;
use crate::session::Notice;
use crate::session::commands::Spec;
use crate::store::{Audience, Line, Tone};
use crate::words::backup::restored_lines;
use crate::words::fixed::seal_line;
use crate::words::lines::{error, for_window, many, one, paired, toned, warning};
use crate::words::lists::{opponent_list, pattern_list, player_list, rule_set_list, setting_list};
use crate::words::steps::{figure_lines, ship_lines, step_lines};
use crate::words::{
    About as _, Explain as _, all_of, as_on_the_box, as_played, battle_begun, battle_ended,
    board_lines, briefing_lines, calendar_lines, campaign_lines, career_lines, chat_lines,
    command_help, compare_accuracy, describe_game, drill_lines, due_sentence, full_help,
    game_and_number, games_lines, grid, handicap_sentences, high_score_lines, hint_lines,
    history_lines, home_lines, honour_lines, hunt_begun, hunt_ended, left_sentence, mission_ended,
    mission_tip, move_lines, name_of, nearby_lines, newly_ready, news_lines, note_lines,
    note_sentence, noticed_lines, odds_report, own_chat_line, parting_lines, placed_ship,
    practice_sentence, puzzle_lines, quoted, reason_line, remark_line, review_lines,
    rules_as_typed, share_lines, state_of_play, trend_lines, verdict_lines, voyage_lines,
    what_a_relay_sees,
};

/// The game's [`Voice`](crate::session::Voice).
pub fn narrate(notice: &Notice, view: Option<&SeatView>) -> Vec<Line> {
    let safe = |line: Line| Line { text: line.text.printable(), ..line };
    let lines = lines(notice, view).into_iter().flatten();
    lines.flat_map(|line| with_window_names(line, view)).map(safe).collect()
}

/// Scripts keep the names of the fixed lines, so a line that the window words otherwise becomes two.
fn with_window_names(line: Line, view: Option<&SeatView>) -> Vec<Line> {
    let Some(view) = view.filter(|_| line.audience != Audience::Scripts) else { return vec![line] };
    let text = as_played(as_on_the_box(line.text.clone(), view.rules()));
    match line.audience {
        _ if text == line.text => vec![line],
        Audience::Window => vec![Line { text, ..line }],
        _ => vec![
            Line { audience: Audience::Scripts, ..line.clone() },
            Line { audience: Audience::Window, text, ..line },
        ],
    }
}

fn has_no_ships(view: &SeatView) -> bool {
    view.fleet(view.seat).is_none_or(|fleet| fleet.placed().is_empty())
}

fn not_stored(change: Text) -> Vec<Line> {
    one(Text::sentences([change, t!(notice_not_stored)]))
}

/// With no `view`, the game in play is no battle, and a notice about the battle has no words.
fn lines(notice: &Notice, view: Option<&SeatView>) -> Option<Vec<Line>> {
    let name_at = |seat| Some(name_of(&view?.setup.controllers[seat]));
    let other_name = || name_at(view?.seat.other());
    Some(match notice {
        Notice::Games(notice) => games_lines(notice),
        Notice::Puzzle(notice) => puzzle_lines(notice),
        Notice::Voyage(notice) => voyage_lines(notice),
        Notice::Echo(line) => toned(Tone::Echo, line.clone()),
        Notice::NoLanguage(why) => vec![for_window(Tone::Warning, why.clone())],
        Notice::Refused(cause) => error(cause.explain()),

        Notice::Resumed => one(match view {
            Some(view) => {
                t!(notice_resumed, game = describe_game(view), state = state_of_play(view))
            }
            None => t!(notice_resumed_lobby),
        }),
        Notice::OtherBattles(games) => one(t!(notice_other_games, games)),
        Notice::FileProblem(problem) => warning(t!(notice_file_problem, error = problem.explain())),
        Notice::MoreProblems(files) => warning(t!(notice_more_problems, files)),
        Notice::CannotSave { trouble, is_remote: true } => {
            warning(t!(notice_cannot_save_or_send, error = trouble.explain()))
        }
        Notice::CannotSave { trouble, .. } => {
            warning(t!(notice_cannot_save, error = trouble.explain()))
        }
        Notice::MayBeErased => one(t!(notice_may_be_erased)),
        Notice::SavingAgain => toned(Tone::Good, t!(notice_saving_again)),
        Notice::LeavingUnsaved(trouble) => {
            warning(t!(notice_leaving_unsaved, error = trouble.explain()))
        }
        Notice::AllSaved(Some(place)) => one(t!(notice_all_saved, place)),
        Notice::AllSaved(None) => one(t!(notice_keeps_nothing)),

        Notice::NewGame => {
            let (view, state) = (view?, state_of_play(view?));
            let game = describe_game(view);
            let begun = match &view.setup {
                setup if setup.is_at_one_screen() => {
                    t!(notice_new_game_of_two, game, name = other_name()?, state)
                }
                setup if setup.is_remote() => t!(notice_new_game, state, game),
                _ => t!(notice_new_game, state, game = rules_as_typed(view.rules())),
            };
            many([begun].into_iter().chain(handicap_sentences(view)))
        }
        Notice::LayoutWasSeen => one(t!(notice_layout_was_seen, name = other_name()?)),
        Notice::Abandoned { is_stored: true } => one(t!(notice_abandoned)),
        Notice::Abandoned { is_stored: false } => not_stored(t!(notice_abandoned_unsaved)),
        Notice::LeftInDock(ships) => {
            one(t!(notice_left_in_dock, ships = all_of(ships.iter().copied().map(placed_ship))))
        }
        Notice::Opponents { current } => many(opponent_list(*current)),
        &Notice::OpponentChosen(opponent) => {
            one(Text::sentences([t!(notice_opponent, rank = key(opponent)), opponent.about()]))
        }
        Notice::Handicaps => match Text::sentences(handicap_sentences(view?)) {
            sentences if sentences.is_empty() => one(t!(notice_no_handicap)),
            sentences => {
                let BySeat { one: first, two: second } = view?.battle.handicaps();
                let aids: Handicap = first.aids().chain(second.aids()).collect();
                one(Text::sentences([sentences].into_iter().chain(aids.aids().map(Aid::about))))
            }
        },
        Notice::Coaching(true) if view.is_none_or(|view| !view.setup.coaching) => {
            one(t!(notice_coaching_offered))
        }
        Notice::Coaching(true) => one(t!(notice_coaching_on)),
        Notice::Coaching(false) => one(t!(notice_coaching_off)),
        Notice::Players { all, current } => many(player_list(all, current)),
        Notice::PlayerChosen { player, is_new } => {
            one(t!(notice_welcome, name = &player.name, is_new = *is_new))
        }
        Notice::Renamed(player) => one(t!(notice_renamed, name = &player.name)),
        &Notice::Avatar(avatar) => one(t!(notice_avatar, avatar = key(avatar))),
        Notice::PlayerDeleted(player) => {
            one(t!(notice_player_deleted, name = quoted(&player.name)))
        }
        Notice::RuleSets(sets) => many(rule_set_list(sets)),
        Notice::RuleSetSaved { set, is_stored: true } => {
            one(t!(notice_rule_set_saved, name = quoted(&set.name), rules = set.rules.to_string()))
        }
        Notice::RuleSetSaved { set, is_stored: false } => {
            not_stored(t!(notice_rule_set_unsaved, name = quoted(&set.name)))
        }
        Notice::RuleSetDeleted { set, is_stored: true } => one(t!(
            notice_rule_set_deleted,
            name = quoted(&set.name),
            rules = set.rules.to_string()
        )),
        Notice::RuleSetDeleted { set, is_stored: false } => {
            not_stored(t!(notice_rule_set_hidden, name = quoted(&set.name)))
        }

        &Notice::Placed(Ship { kind, head, orientation }) => {
            let left = view?.own_fleet.as_ref().map_or(0, |fleet| fleet.left_to_place().len());
            one(t!(notice_placed, ship = key(kind), head, way = drawn_key(orientation), left))
        }
        &Notice::Moved(Ship { kind, head, orientation }) => {
            one(t!(notice_moved, ship = key(kind), head, way = drawn_key(orientation)))
        }
        &Notice::Rotated(Ship { kind, head, orientation }) => {
            one(t!(notice_rotated, ship = key(kind), head, way = drawn_key(orientation)))
        }
        Notice::Removed(ship) => one(t!(notice_removed, ship = key(ship.kind))),
        Notice::PlacedAtRandom(ships) => one(t!(notice_placed_at_random, ships)),
        Notice::Cleared => one(t!(notice_cleared)),
        Notice::Undone => one(t!(notice_undone)),
        Notice::Ships(_) if view.is_none_or(has_no_ships) => one(t!(notice_no_ships)),
        Notice::Ships(ships) if ships.is_empty() => one(t!(notice_no_ship_matches)),
        Notice::Ships(ships) => {
            let hits = view?.battle.seen_by(view?.seat.other()).hits();
            ships.iter().flat_map(|ship| ship_lines(ship, hits)).collect()
        }
        Notice::Tags(tags) if tags.is_empty() => one(t!(notice_no_tags)),
        Notice::Tags(tags) => one(t!(notice_tags, tags = all_of(tags))),
        Notice::Patterns(patterns) => many(pattern_list(patterns)),
        Notice::PatternSaved { name, replaces, is_stored: true } => {
            one(t!(notice_pattern_saved, name = quoted(name), replaces = *replaces))
        }
        Notice::PatternSaved { name, .. } => {
            not_stored(t!(notice_pattern_unsaved, name = quoted(name)))
        }
        Notice::PatternLoaded(name) => one(t!(notice_pattern_loaded, name = quoted(name))),
        Notice::PatternDeleted { name, is_stored: true } => {
            one(t!(notice_pattern_deleted, name = quoted(name)))
        }
        Notice::PatternDeleted { name, is_stored: false } => {
            one(t!(notice_pattern_hidden, name = quoted(name)))
        }
        Notice::CurtainFell => toned(
            Tone::Good,
            t!(notice_curtain, other = other_name()?, name = name_at(view?.seat)?),
        ),
        Notice::Peeked(ships) => {
            let rows = grid(view?.battle.seen_by(view?.seat.other()), ships).into_iter();
            rows.map(|row| Line::for_scripts(Tone::Plain, Text::verbatim(row))).collect()
        }
        Notice::CurtainLifted => one(state_of_play(view?)),

        Notice::EnemySealed => {
            paired(seal_line(view?.battle.seal(view?.seat.other())?), t!(notice_enemy_sealed))
        }
        &Notice::Sealed(seat) if seat == view?.seat => one(state_of_play(view?)),
        &Notice::Sealed(seat) => one(t!(notice_fleet_ready, name = name_at(seat)?)),
        Notice::BattleBegun => one(battle_begun(view?)),
        Notice::Step(step) => step_lines(view?, *step),
        Notice::Charged => many(newly_ready(view?)),
        Notice::TurnPassed if view?.setup.is_remote() => one(t!(notice_your_turn)),
        Notice::TurnPassed => one(t!(notice_turn, name = name_at(view?.seat)?)),
        &Notice::Remark(remark, battles) => vec![remark_line(remark, battles, view?)?],
        Notice::Board => many(board_lines(view?)),
        Notice::Stats => figure_lines(view?),
        Notice::Odds(odds) => odds_report(odds),

        Notice::BattleEnded => battle_ended(view?),
        Notice::Judged(verdict) => verdict_lines(view?, *verdict),
        Notice::Accuracy { previous } => one(compare_accuracy(view?, *previous)),
        Notice::Noticed(habits) => many(noticed_lines(habits, view?)),
        Notice::Honoured(honours, offer) => many(honour_lines(honours, *offer, view?)),
        Notice::RematchOffered => one(t!(notice_rematch_offered, name = other_name()?)),

        Notice::Briefing(mission) => many(briefing_lines(mission, view?)),
        Notice::MissionEnded => mission_ended(view?),
        Notice::HuntBegun => many(hunt_begun(view?)),
        Notice::HuntEnded { streak } => hunt_ended(view?, *streak),
        &Notice::PracticeBegun { subject, shot, is_fresh } => {
            many([practice_sentence(subject, shot, is_fresh), state_of_play(view?)])
        }
        Notice::Drill(drill) => many(drill_lines(drill, view?)),
        &Notice::Reason(reason) => one(reason_line(view?, reason)),

        Notice::Studied { games } => one(t!(notice_studied, games)),
        Notice::Home(progress, today) => many(home_lines(progress, *today)),
        Notice::Campaign(progress) => many(campaign_lines(progress)),
        Notice::Calendar(progress, today) => many(calendar_lines(progress, *today)),
        &Notice::Tip(mission, moment) => {
            many(mission_tip(mission, moment).map(|tip| t!(notice_tip, tip)))
        }
        Notice::Shared { result, streak } => many(share_lines(result, *streak)),

        Notice::Hosting(rules, relay) => one(Text::sentences([
            t!(notice_hosting, rules = rules_as_typed(*rules)),
            what_a_relay_sees(relay),
        ])),
        Notice::Calling => one(t!(notice_calling)),
        Notice::Nearby(games) => many(nearby_lines(games)),
        Notice::NearbyOff => one(t!(notice_nearby_off)),
        Notice::RelaySet(relay) => one(t!(notice_relay_set, relay = relay.to_string())),
        Notice::News { name, news } => news_lines(name, news),
        Notice::Parted { name, parting } => parting_lines(name, parting),
        Notice::Replaced { name } => warning(t!(notice_replaced, name)),
        Notice::Left(standing) => one(left_sentence(standing)),
        Notice::Said(standing) if standing.presence == Presence::Here => Vec::new(),
        Notice::Said(standing) => one(t!(notice_sent_later, name = &standing.name)),
        Notice::Chatted(words) => vec![own_chat_line(words)],
        Notice::ChatMeanwhile { name, words } => chat_lines(name, words, None),
        &Notice::Answered(accepts) => one(t!(notice_answered, accepts)),
        Notice::Restarted => warning(t!(notice_restarted)),
        Notice::Kept => one(t!(notice_kept)),
        Notice::Meanwhile(link) => {
            toned(Tone::Good, t!(notice_meanwhile, due = due_sentence(link)))
        }
        Notice::WonMeanwhile { name } => toned(Tone::Good, t!(notice_won_meanwhile, name)),

        Notice::PracticeEnded => one(t!(notice_practice_ended)),
        Notice::Hint(hint) => hint_lines(hint),
        Notice::OddsHidden => one(t!(notice_odds_hidden)),
        Notice::Assisted => one(t!(notice_assisted)),
        Notice::Review { game, subject, review } => many(review_lines(game, *subject, review)),
        Notice::NoFreshFleet => one(t!(notice_no_fresh_fleet)),
        &Notice::Noted(cell, note) => one(note_sentence(cell, note)),
        &Notice::Notes(notes) => many(note_lines(notes)),
        Notice::Habits(trend) => many(trend_lines(trend)),
        Notice::BackInGame => one(Text::sentences(
            [t!(notice_back_in_game)].into_iter().chain(view.map(state_of_play)),
        )),
        Notice::BackInReview => one(t!(notice_back_in_review)),

        Notice::Career(career) => career_lines(career),
        Notice::HighScores(career, measure) => many(high_score_lines(career, *measure)),
        Notice::History(career) => many(history_lines(career)),
        Notice::HistoryCleared { games, is_stored: true } => one(t!(notice_history_cleared, games)),
        Notice::HistoryCleared { games, is_stored: false } => one(t!(notice_history_hidden, games)),
        Notice::Exported { subject, path } => {
            let (game, number) = game_and_number(*subject);
            one(t!(notice_exported, game, number, path))
        }
        Notice::Imported { path } => one(t!(notice_imported, path)),
        Notice::BackedUp { path, games } => one(t!(notice_backed_up, games, path)),
        Notice::Restored { path, added, is_stored } => {
            many(restored_lines(path, added, *is_stored))
        }
        Notice::Moves(game) => many([board_lines(game), move_lines(game)].concat()),

        Notice::Settings(settings, relay) => many(setting_list(settings, relay)),
        Notice::Set(setting) => {
            one(t!(notice_set, setting = setting.name(), value = setting.value()))
        }
        Notice::Help(name, rules) => many(match name.map(Spec::named) {
            Some(Ok(spec)) => command_help(spec, *rules),
            _ => full_help(view, *rules),
        }),
    })
}
