//! Acts on what comes over the network, for one game, on view or not.

use crate::core::{Battle, Controller, Deployment, Event, Phase, Record, Seat, Setup, Verdict};
use crate::net::{Deal, Heard, MOST_SIGNALS, News, Parting, SavedConnection};
use crate::session::activity::Content;
use crate::session::matches::Match;
use crate::session::play::Play;
use crate::session::{Checked, Cue, Due, Notice};

impl Play<'_> {
    /// For a game that is not on view. Returns the little that is worth interrupting another for.
    pub fn hear_unseen(&mut self) -> Vec<Notice> {
        let Some(before) = self.game.link_view() else { return Vec::new() };
        let mut notices = self.hear();
        let after = self.game.link_view().filter(|_| !self.game.is_gone());
        let winner = self.game.record().and_then(|record| record.battle.winner());
        if after.is_none() && winner == Some(Seat::One) {
            notices.push(Notice::WonMeanwhile { name: before.standing.name });
        }
        let is_news = |due| due != before.due && !matches!(due, Due::Arrival | Due::TheirMove);
        notices.extend(after.filter(|it| is_news(it.due)).map(Notice::Meanwhile));
        notices
    }

    /// Returns the lines of chat and any parting, which it has also told.
    pub fn hear(&mut self) -> Vec<Notice> {
        let (mut signals, mut headlines) = (MOST_SIGNALS, Vec::new());
        while let Some(heard) = self.game.next_heard(self.maker.clock.elapsed(), &mut signals) {
            let is_chat = matches!(heard, Heard::News(News::Chat(_)));
            if is_chat && self.game.info().is_muted {
                continue;
            }
            let name = self.game.standing().map(|it| it.name).unwrap_or_default();
            let notice = || match heard.clone() {
                Heard::News(news) => Some(Notice::News { name: name.clone(), news }),
                Heard::Parted(parting) => Some(Notice::Parted { name: name.clone(), parting }),
                _ => None,
            };
            notice().into_iter().for_each(|notice| self.say(notice));
            headlines.extend(match heard.clone() {
                Heard::News(News::Chat(words)) => {
                    Some(Notice::ChatMeanwhile { name: name.clone(), words })
                }
                Heard::Parted(_) => notice(),
                _ => None,
            });
            if let Err(error) = self.take(heard, name) {
                self.say(Notice::Refused(error));
            }
            self.judge();
        }
        self.judge();
        headlines
    }

    fn take(&mut self, heard: Heard, name: String) -> Checked {
        match heard {
            Heard::Game(deal) => self.begin_game(deal, name),
            Heard::Move(event) => self.advance(|record| record.take_remote(event))?,
            Heard::OwnFleet(fleet) => self.advance(|record| record.seal_as(Seat::One, fleet))?,
            Heard::OwnMove(event) => self.advance(|record| record.battle.apply(event))?,
            Heard::Rewound(battle) => {
                if self.game.battle_mut()?.rewind(*battle) {
                    self.game.link_mut().into_iter().for_each(|link| link.forget_verdict());
                }
                self.speech.cue(Cue::OtherGame);
            }
            Heard::Replaced => {
                self.game.link_mut().into_iter().for_each(|it| it.is_replaced = true)
            }
            Heard::Survivors(afloat) => {
                let record = self.game.battle_mut()?.record_mut();
                let ships = [record.battle.seen_by(Seat::One).shown_wrecks(), &afloat].concat();
                if let Ok(fleet) = Deployment::of(record.sea(), ships) {
                    record.secrets.fleets.two = fleet;
                    self.library.replace(record);
                }
            }
            Heard::FalseReveal => {
                self.game.battle_mut()?.record_mut().caught = Some(Verdict::SealBroken)
            }
            Heard::Parted(parting) => self.part(&parting)?,
            Heard::News(News::CaughtUp { .. }) => {
                self.game.battle_mut().into_iter().for_each(Match::forget_preparations);
                self.game.settle_coaching();
            }
            Heard::News(News::Coaching(_)) => self.game.settle_coaching(),
            Heard::News(News::Chat(_) | News::Knock(_) | News::Rematch(true)) => {
                self.speech.cue(Cue::Hailed)
            }
            Heard::News(_) => {}
        }
        Ok(())
    }

    fn part(&mut self, parting: &Parting) -> Checked {
        let caught = match parting {
            Parting::Cheated(verdict) => Some(*verdict),
            Parting::Breach(_) => Some(Verdict::NotRevealed),
            _ => None,
        };
        let is_forfeit = caught.is_some() || *parting == Parting::Left;
        if self.game.phase() == Some(Phase::Battle) && is_forfeit {
            self.advance(|record| {
                record.caught = caught;
                record.battle.apply(Event::Resigned(Seat::Two))
            })?;
        } else if matches!(parting, Parting::Refused(_) | Parting::Failed(_)) {
            self.speech.cue(Cue::Refused);
        }
        Ok(())
    }

    fn begin_game(&mut self, Deal { conditions, sea, opener, prices }: Deal, name: String) {
        let connection = self.game.link().and_then(|link| link.protocol.connection());
        let id = connection.and_then(SavedConnection::game_id);
        let make = |setup| {
            self.maker.make_remote(id, setup, Battle::under(conditions, sea, opener, prices))
        };
        let (game, mut cut_short): (_, Option<Record>) = match self.game.content() {
            Content::Lobby(lobby) => {
                let player = Controller::Person(lobby.player.clone());
                let mut setup = Setup::new(player, Controller::Remote(name));
                setup.earlier_wins = self.library.score_with(&setup.controllers.two);
                let mut game = Match::new(make(setup));
                game.redeploy(lobby.fleet.carried_to(sea).0);
                (game, None)
            }
            Content::Battle(last) => {
                let last = last.record();
                let setup =
                    Setup::new(last.setup.controllers.one.clone(), Controller::Remote(name));
                let mut record = make(Setup { earlier_wins: last.view(Seat::One).wins(), ..setup });
                record.secrets.fleets.one = last.secrets.fleets.one.carried_to(sea).0;
                (Match::new(record), (last.phase() == Phase::Battle).then(|| last.clone()))
            }
            _ => return,
        };
        if let Some(record) = &mut cut_short {
            self.library.archive(record, self.maker.clock.now());
            self.say(Notice::Restarted);
        }
        let has_seen_layout = game.has_seen_layout();
        self.game.play_on_with(game);
        self.say(Notice::NewGame);
        if has_seen_layout {
            self.say(Notice::LayoutWasSeen);
        }
        self.speech.cue(Cue::OtherGame);
    }

    /// Gives the verdict once there is one, and again if a fleet is shown late.
    fn judge(&mut self) {
        let ended =
            self.game.record().filter(|it| it.phase() == Phase::Over && it.setup.is_remote());
        let Some(verdict) = ended.map(|record| record.view(Seat::One).verdict()) else { return };
        let now = self.maker.clock.elapsed();
        if self.game.link_mut().is_some_and(|link| link.is_time_to_tell(verdict, now)) {
            self.game.record().into_iter().for_each(|record| self.library.replace(record));
            self.game.mark_changed();
            self.say(Notice::Judged(verdict));
        }
    }
}
