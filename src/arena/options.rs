//! The arena's flags.

use std::path::PathBuf;
use std::time::Duration;

use smol_str::SmolStr;

use crate::arena::player::Player;
use crate::core::ai::Opponent;
use crate::core::{Choice as _, Rules, RulesError, Sea};
use crate::store::voyage_data;
use crate::words::{Explain as _, one_of, quoted};

#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// A size from 6 to 10, and any words that "init" takes
    #[arg(long, default_value = "10 classic", value_parser = parse_rules)]
    pub(super) rules: Rules,
    /// cadet, lieutenant, captain, commodore or admiral; repeat it for several [default: all]
    #[arg(long = "opponent", value_name = "NAME", value_parser = parse_opponent)]
    pub(super) opponents: Vec<Player>,
    /// Enter an outside program, named bot, as in "python3 bot.py". With --opponent bot, it plays alone
    #[arg(long, value_name = "COMMAND")]
    pub(super) bot: Option<String>,
    /// The time that the bot has for each answer
    #[arg(long, value_name = "N", default_value = "1", requires = "bot")]
    #[arg(value_parser = parse_seconds)]
    pub(super) bot_seconds: Duration,
    /// How many fleets to draw, evenly from all legal layouts
    #[arg(long, value_name = "N", default_value = "1000", conflicts_with = "layouts")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub(super) games: u32,
    /// The same seed gives the same games [default: a new one each run]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Play each layout of this file once, in order: one a line, as in "a1h5 c1h3 e1v2"
    #[arg(long, value_name = "FILE")]
    pub(super) layouts: Option<PathBuf>,
    /// Let the Admiral learn from the earlier games, as it would from a player's history
    #[arg(long)]
    pub(super) learn: bool,
    /// Instead of the table, print a line for each game and opponent: the cells fired at
    #[arg(long)]
    pub(super) trace: bool,
    /// Have two opponents fight whole battles, each with its own fleet, and open in turn
    #[arg(long, conflicts_with_all = ["layouts", "trace"])]
    pub(super) duel: bool,
    /// In a duel, the second opponent uses no weapons
    #[arg(long, requires = "duel")]
    pub(super) unarmed: bool,

    /// Have the opponents play every mission in your place, and count their stars
    #[arg(long, conflicts_with_all = ["rules", "bot", "layouts", "learn", "trace", "duel"])]
    pub(super) campaign: bool,

    /// Have a careless player, a follower, a thinker and a drifter sail the same voyages
    #[arg(long)]
    #[arg(conflicts_with_all = ["rules", "opponents", "bot", "layouts", "learn", "trace", "duel", "campaign"])]
    pub(super) voyage: bool,
    /// The voyages' danger, from 1 to 5
    #[arg(long, value_name = "N", default_value = "1", requires = "voyage", value_parser = parse_danger)]
    pub(super) danger: usize,
    /// The voyages' flagship [default: resolute]
    #[arg(long, value_name = "NAME", requires = "voyage", value_parser = parse_flagship)]
    pub(super) flagship: Option<SmolStr>,
}

impl Options {
    /// The opponents that were named, or else all five, and then any bot that has no place yet.
    pub(super) fn players(&self) -> Vec<Player> {
        let mut players = self.opponents.clone();
        if players.is_empty() {
            players.extend(Opponent::ALL.iter().copied().map(Player::Computer));
        }
        if self.bot.is_some() && !players.contains(&Player::Bot) {
            players.push(Player::Bot);
        }
        players
    }
}

fn parse_opponent(name: &str) -> Result<Player, String> {
    let bot = name.trim().eq_ignore_ascii_case(Player::Bot.word()).then_some(Player::Bot);
    Opponent::from_word(name.trim()).map(Player::Computer).or(bot).ok_or_else(|| {
        format!("{} is not an opponent: choose {}", quoted(name), one_of(Opponent::words()))
    })
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|it| (0.001..=86_400.0).contains(it));
    let advice = || "give a number of seconds from 0.001 to 86400".to_owned();
    seconds.map(Duration::from_secs_f64).ok_or_else(advice)
}

fn parse_rules(text: &str) -> Result<Rules, String> {
    text.parse().and_then(Sea::check_room).map_err(|cause: RulesError| cause.explain().into())
}

fn parse_danger(text: &str) -> Result<usize, String> {
    let most = voyage_data().dangers.len();
    let danger = text.trim().parse().ok().filter(|danger| (1..=most).contains(danger));
    danger.ok_or_else(|| format!("give a danger from 1 to {most}"))
}

fn parse_flagship(name: &str) -> Result<SmolStr, String> {
    let names = voyage_data().flagships.iter().map(|flagship| flagship.name.as_str());
    let flagship = voyage_data().flagship(&name.trim().to_lowercase()).map(|it| it.name.clone());
    flagship.ok_or_else(|| format!("{} is not a flagship: choose {}", quoted(name), one_of(names)))
}
