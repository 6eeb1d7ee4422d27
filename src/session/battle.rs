//! The battle: beginning it, both sides' turns, and its end.

use super::advice::Advice;
use super::{Cue, Error, Outcome, Session, View};
use crate::core::ai::{Habits, Opponent};
use crate::core::wording::{capitalised, count, exact_time};
use crate::core::{
    Battle, BySide, Cell, Choice as _, Event, Game, Layout, Move, Phase, Record, Refusal, Sea,
    Seal, Side, Status, Tally,
};
use crate::log::Tone;

impl Session {
    pub(super) fn begin(&mut self) -> Outcome {
        let player = self.deploying()?.layout()?;
        let Record { seed, opponent, .. } = *self.record();
        let sea = self.record().sea();
        let enemy = opponent.deploy(sea, &mut seed.stream("enemy's fleet", 0))?;
        let seal = Seal::new(&enemy, &mut seed.stream("salt", 0));
        self.say(Tone::Plain, format!("Enemy fleet sealed: {}", seal.digest));
        self.live.game.record.battle =
            Some(Battle { game: Game::new(sea, BySide { player, enemy }), seal });
        self.live.game.undo.clear();
        if opponent == Opponent::Admiral && self.settings.learning {
            let games = count(self.enemy_habits().games(), "finished game");
            self.say(Tone::Plain, format!("The Admiral learns where you put your ships, and has studied {games}. \"set learning off\" stops that."));
        }
        let turns = sea.rules.turns.explanation();
        self.say(
            Tone::Plain,
            format!("The battle with the {opponent} begins, and you fire first. {turns}"),
        );
        self.changed(Cue::Played);
        Ok(())
    }

    /// The game on the table, if it is the player's to fire.
    pub(super) fn fighting(&self) -> Outcome<&Game> {
        match self.record().game() {
            None => Err(Error::NotBegun),
            Some(game) if game.winner().is_none() => Ok(game),
            Some(_) if self.is_practice() => Err(Error::Practising),
            Some(_) => Err(Refusal::Over.into()),
        }
    }

    pub(super) fn shoot(&mut self, cells: &[Cell]) -> Outcome {
        self.fighting()?;
        self.play(Move::Volley(cells))?;
        self.play_on()
    }

    pub(super) fn surrender(&mut self) -> Outcome {
        self.fighting()?;
        self.play(Move::Surrender)?;
        self.play_on()
    }

    fn play(&mut self, chosen: Move<'_>) -> Outcome {
        let table = self.table_mut();
        let game = &mut table.game.record.battle.as_mut().ok_or(Error::NotBegun)?.game;
        let earlier = game.events().len();
        let events = game.play(chosen)?.to_vec();
        table.advice = Advice::default();
        for (shown, event) in (earlier + 1..).zip(events) {
            let (tone, text) = announce(event);
            self.say_after(shown, tone, &text);
        }
        self.changed(Cue::Played);
        Ok(())
    }

    /// Lets the enemy fire for as long as it may, and ends the game if it is decided.
    pub(super) fn play_on(&mut self) -> Outcome {
        while self.record().game().map(Game::status) == Some(Status::ToFire(Side::Enemy)) {
            let habits = self.enemy_habits();
            let (record, game) = (self.record(), self.fighting()?);
            let seen = game.seen_by(Side::Enemy);
            let mut rng = record.seed.stream("enemy's shot", seen.shots().len() as u64);
            let cells =
                record.opponent.volley(seen, game.volley_size(Side::Enemy), &habits, &mut rng);
            self.play(Move::Volley(&cells))?;
        }
        if self.record().phase() == Phase::Over {
            self.finish();
        }
        Ok(())
    }

    /// Nothing in practice, where the layout under fire is one that is in the history.
    fn enemy_habits(&mut self) -> Habits {
        let record = self.record();
        if record.opponent != Opponent::Admiral || !self.settings.learning || self.is_practice() {
            return Habits::default();
        }
        if self.live.habits.is_none() {
            self.live.habits =
                Some(learn(record.sea(), &self.store.files.latest_finished(Habits::MEMORY)));
        }
        self.live.habits.clone().unwrap_or_default()
    }

    fn finish(&mut self) {
        self.run_clocks(false);
        let record = self.record().clone();
        let Some(Battle { game, seal }) = &record.battle else { return };
        let (tone, verdict) = verdict(&record, game);
        self.say(tone, verdict);
        let layout = game.layout(Side::Enemy);
        self.say_all([format!("Enemy fleet: {layout}"), format!("Seal: {}", seal.opened(layout))]);
        if seal.holds_for(layout) {
            self.say(
                Tone::Plain,
                "That matches the seal from the start: the enemy's ships never moved.",
            );
        } else {
            self.say(Tone::Warning, "warning: that does not match the seal from the start.");
        }
        if self.is_practice() {
            self.say(
                Tone::Plain,
                "That was practice, and counts for nothing. \"back\" returns to your own game.",
            );
            return;
        }
        let accuracy = |game: &Game| game.seen_by(Side::Player).tally().accuracy();
        let previous = self.store.files.latest_finished(1);
        self.live.previous_accuracy = previous.first().and_then(Record::game).map(accuracy);
        self.say(Tone::Plain, compare_accuracy(accuracy(game), self.live.previous_accuracy));
        self.live.game.record.ended = Some(self.clock.now());
        self.store.archive(&self.live.game.record);
        self.ledger.forget();
    }

    /// The player's accuracy in the game before the one that has just ended.
    pub fn previous_accuracy(&self) -> Option<f64> {
        self.table().previous_accuracy
    }

    pub(super) fn stats(&mut self) {
        for (side, prefix) in [(Side::Player, ""), (Side::Enemy, "enemy ")] {
            let tally =
                self.record().game().map_or(Tally::default(), |game| game.seen_by(side).tally());
            let figures = [
                format!("shots: {}", tally.shots),
                format!("hits: {}", tally.hits),
                format!("misses: {}", tally.misses()),
                format!("ships sunk: {}", tally.sunk),
                format!("accuracy: {:.1}%", tally.accuracy()),
            ];
            self.say_all(figures.map(|figure| capitalised(&format!("{prefix}{figure}"))));
        }
        self.cue(Cue::Show(View::Stats));
    }
}

/// What the Admiral makes of the player's `past` games, newest first.
pub(super) fn learn(sea: Sea, past: &[Record]) -> Habits {
    let layout =
        |record: &Record| Some((record.sea(), record.game()?.layout(Side::Player).clone()));
    Habits::learn(sea, &past.iter().filter_map(layout).collect::<Vec<(Sea, Layout)>>())
}

fn announce(Event { side, shot, .. }: Event) -> (Tone, String) {
    let (who, tone) = match side {
        Side::Player => ("You fire", Tone::Good),
        Side::Enemy => ("Enemy fires", Tone::Bad),
    };
    (
        if shot.is_hit() { tone } else { Tone::Plain },
        format!("{who} at {}: {}.", shot.cell, shot.outcome),
    )
}

fn verdict(record: &Record, game: &Game) -> (Tone, String) {
    let (opponent, time) = (record.opponent, exact_time(record.played));
    let shots = |side| count(game.seen_by(side).shots().len(), "shot");
    match game.status() {
        Status::Won { winner: Side::Player, .. } => (
            Tone::Good,
            format!(
                "You win! You sank the {opponent}'s fleet with {} in {time}.",
                shots(Side::Player)
            ),
        ),
        Status::Won { by_surrender: true, .. } => {
            (Tone::Bad, format!("You lose. You surrendered to the {opponent} after {time}."))
        }
        _ => (
            Tone::Bad,
            format!(
                "You lose. The {opponent} sank your fleet with {} in {time}.",
                shots(Side::Enemy)
            ),
        ),
    }
}

fn compare_accuracy(now: f64, previous: Option<f64>) -> String {
    let tenths = |accuracy: f64| (accuracy * 10.0).round();
    let comparison = match previous {
        None => String::new(),
        Some(before) if tenths(before) == tenths(now) => {
            ", the same as in your previous game".to_owned()
        }
        Some(before) => {
            format!(
                ", {} from {before:.1}% in your previous game",
                if now > before { "up" } else { "down" }
            )
        }
    };
    format!("Your accuracy was {now:.1}%{comparison}.")
}
