//! Why the session refused a command.

use crate::core::campaign::FIRST_HUNT;
use crate::language::{Text, key, t};
use crate::session::{CommandError, MOST_RULE_SETS};
use crate::words::games::games_error;
use crate::words::{Explain, describe_rules, quoted, with_remedy};

impl Explain for CommandError {
    fn explain(&self) -> Text {
        match self {
            Self::Parse(cause) => cause.explain(),
            Self::Rules(cause) => cause.explain(),
            Self::File(cause) => cause.explain(),
            Self::Games(error) => games_error(error),
            Self::Puzzle(error) => error.explain(),
            Self::Voyage(error) => error.explain(),
            Self::CannotSave(trouble) => trouble.explain(),
            Self::NoSuchMission { number, missions } => {
                t!(error_no_such_mission, number = number.to_string(), missions)
            }
            Self::MissionLocked { number, next } => t!(error_mission_locked, number, next),
            &Self::NoHuntOn { date, today } if date > today => t!(error_hunt_to_come, date, today),
            &Self::NoHuntOn { date, .. } => t!(error_no_hunt, first = FIRST_HUNT, date),
            Self::AgainstOneself(name) => t!(error_against_oneself, name = quoted(name)),
            Self::NameTaken(name) => t!(error_name_taken, name = quoted(name)),
            Self::NameReserved(name) => t!(error_name_reserved, name = quoted(name)),
            Self::NoPlayer(name) => t!(error_no_player, name = quoted(name)),
            Self::PlayerInUse(name) => t!(error_player_in_use, name = quoted(name)),
            Self::PresetName(preset) => t!(error_preset_name, preset = key(*preset)),
            Self::NotNearby(number) => t!(error_not_nearby, number = number.to_string()),
            Self::NotForKde(cause) => with_remedy(cause.explain(), t!(error_not_for_kde_remedy)),
            Self::WaitedLong(time) => t!(error_waited_long, seconds = time.as_secs()),
            Self::NoPattern(name) => t!(error_no_pattern, name = quoted(name)),
            Self::NoRuleSet(name) => t!(error_no_rule_set, name = quoted(name)),
            Self::TooManyRuleSets => t!(error_too_many_rule_sets, most = MOST_RULE_SETS),
            Self::PatternMisfit { name, made_for, cause } => {
                let rules = describe_rules(*made_for);
                t!(error_pattern_misfit, name = quoted(name), rules, cause = cause.explain())
            }
            Self::NoSuchGame { number, games } => {
                t!(error_no_such_game, number = number.to_string(), games)
            }
            Self::NoSuchShot { number, fired } => {
                t!(error_no_such_shot, number = number.to_string(), fired)
            }
            Self::Exists(path) => t!(error_exists, path),
            Self::Unwritable { path, cause } => t!(error_unwritable, cause = cause.explain(), path),
            Self::HuntElsewhere => t!(error_hunt_elsewhere),
            Self::NothingToShare => t!(error_nothing_to_share),
            Self::NotDeploying => t!(error_not_deploying),
            Self::NotBegun => t!(error_not_begun),
            Self::GameHidden => t!(error_game_hidden),
            Self::FleetsHidden => t!(error_fleets_hidden),
            Self::NoCoaching => t!(error_no_coaching),
            Self::CoachingFixed => t!(error_coaching_fixed),
            Self::HandicapNeedsTwo => t!(error_handicap_needs_two),
            Self::HandicapFixed => t!(error_handicap_fixed),
            Self::NotInGame(names) => {
                t!(error_not_in_game, one = quoted(&names.one), other = quoted(&names.two))
            }
            Self::NotAnAid(word) => t!(error_not_an_aid, input = quoted(word)),
            Self::NotAtOneScreen => t!(error_not_at_one_screen),
            Self::CurtainHidden => t!(error_curtain_hidden),
            Self::NothingToPeekAt => t!(error_nothing_to_peek_at),
            Self::NoCurtain => t!(error_no_curtain),
            Self::OpponentFixed => t!(error_opponent_fixed),
            Self::NoRematchYet => t!(error_no_rematch_yet),
            Self::PlayerFixed => t!(error_player_fixed),
            Self::NoNetwork => t!(error_no_network),
            Self::NotConnected => t!(error_not_connected),
            Self::NobodyYet => t!(error_nobody_yet),
            Self::FleetSealed => t!(error_fleet_sealed),
            Self::TheirMove => t!(error_their_move),
            Self::RivalAway => t!(error_rival_away),
            Self::NothingAsked => t!(error_nothing_asked),
            Self::NothingToResume => t!(error_nothing_to_resume),
            Self::OwnInvitation => t!(error_own_invitation),
            Self::KdeHasNoCoach => t!(error_kde_has_no_coach),
            Self::TooMuchChat => t!(error_too_much_chat),
            Self::FleetUnknown => t!(error_fleet_unknown),
            Self::NothingToUndo => t!(error_nothing_to_undo),
            Self::NoFinishedGame => t!(error_no_finished_game),
            Self::GameGone => t!(error_game_gone),
            Self::NothingToDrill => t!(error_nothing_to_drill),
            Self::Practising => t!(error_practising),
            Self::NotPractising => t!(error_not_practising),
            Self::NowhereBack => t!(error_nowhere_back),
            Self::DroppedOutside => t!(error_dropped_outside),
        }
    }
}
