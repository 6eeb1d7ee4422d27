//! Why a game went as it did. `docs/reference/coach-method.md` gives each reason's condition and weight.

use crate::core::coach::finds::{Fate, fates};
use crate::core::coach::{Grade, Review};
use crate::core::{Aid, Defeat, Seat, SeatView, ShipKind, Status, Turns, Verdict};

/// The least lead in skill, and in lucky hits, that may have decided a game.
const SKILL_LEAD: f64 = 5.0;
const LUCK_LEAD: f64 = 1.5;
/// A last ship that stayed hidden for fewer shots was found soon enough.
const LONG_SEARCH: usize = 8;
/// In shots, as every weight is.
const FIRST_MOVE_WEIGHT: f64 = 4.0;
const UNFOUND_SHIP_WEIGHT: f64 = 3.0;
/// Aim of this skill, or better, explains a hunt that went well.
const GOOD_SKILL: f64 = 80.0;

/// A pair of figures has the winner's first. `hits` of luck are rounded, and at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The loser was caught cheating.
    Forfeit,
    /// The winner was caught cheating, so the grades explain nothing.
    Cheated,
    /// The loser gave up after so many turns, too few to judge.
    EarlySurrender {
        turns: usize,
    },
    Surrender {
        afloat: [usize; 2],
    },
    /// The loser's flagship, and the winner's shots that found it and that sank it.
    Flagship {
        kind: ShipKind,
        found: usize,
        sunk: usize,
    },
    /// The loser's turns ran out, with so many of the winner's ships afloat.
    OutOfTurns {
        turns: usize,
        afloat: usize,
        mistakes: usize,
    },

    /// The winner fired first, and the loser was one hit short, on a ship already found.
    FirstMove,
    Aim {
        skills: [u8; 2],
    },
    WinnersLuck {
        hits: usize,
    },
    LosersLuck {
        hits: usize,
    },
    /// The winner came upon so many of the loser's ships while following up a hit on another.
    Neighbours {
        ships: usize,
    },
    /// The winner's last ship was untouched for so many shots after all the others had sunk.
    LastShip {
        kind: ShipKind,
        shots: usize,
    },
    /// The winner hid its fleet where the loser searches late, which cost so many hits.
    Hidden {
        hits: usize,
    },
    /// Salvos or a handicap gave the winner more shots.
    Firepower {
        shots: [usize; 2],
    },
    Weapons {
        hits: [usize; 2],
    },
    /// The winner had found every ship by this shot, when the loser still had so many to find.
    Finds {
        shot: usize,
        unfound: usize,
    },
    /// Nothing stood out, and the loser was so many hits short.
    Margin {
        hits: usize,
    },

    // Where nobody fires back.
    GaveUp {
        turns: usize,
        afloat: usize,
    },
    Mistakes {
        mistakes: usize,
        moves: usize,
    },
    GoodAim {
        good: usize,
        moves: usize,
    },
    Lucky {
        hits: usize,
    },
    Unlucky {
        hits: usize,
    },
    /// The longest run of misses.
    Drought {
        misses: usize,
    },
}

impl Reason {
    /// `None` for a game that nobody won, and while the grades that the reason needs are not all in.
    pub fn of(game: &SeatView, review: &Review) -> Option<Self> {
        let Status::Won { winner, by_surrender } = game.battle.status() else { return None };
        let study = Study { game, review, winner, loser: winner.other() };
        if winner != game.seat && game.setup.is_remote() && game.verdict().is_cheating() {
            return Some(Self::Cheated);
        }
        if by_surrender {
            return Some(study.surrender());
        }
        let defeat = game.battle.loser().map(|(_, defeat)| defeat);
        if let Some(Defeat::Flagship(kind)) = defeat
            && let Some(reason) = study.flagship(kind)
        {
            return Some(reason);
        }
        review.has_every_turn().then(|| match defeat {
            Some(Defeat::OutOfTurns) => Self::OutOfTurns {
                turns: game.battle.turns_by(study.loser),
                afloat: study.afloat(winner),
                mistakes: study.moves_graded(study.loser, Grade::is_mistake),
            },
            _ if game.battle.is_one_sided() => study.hunt(),
            _ => study.duel(),
        })
    }
}

/// A reason that is true of the game, and about how many shots it was worth to the winner.
type Weighed = Option<(Reason, f64)>;

struct Study<'a> {
    game: &'a SeatView,
    review: &'a Review,
    winner: Seat,
    loser: Seat,
}

fn whole(hits: f64) -> usize {
    hits.abs().round() as usize
}

impl Study<'_> {
    fn both<T>(&self, figure: impl Fn(Seat) -> T) -> [T; 2] {
        [self.winner, self.loser].map(figure)
    }

    fn afloat(&self, owner: Seat) -> usize {
        self.game.battle.seen_by(owner.other()).afloat_count()
    }

    fn shots(&self, seat: Seat) -> usize {
        self.game.battle.tally(seat).shots
    }

    fn moves_graded(&self, seat: Seat, is_counted: impl Fn(Grade) -> bool) -> usize {
        self.review.grades(seat).filter(|&grade| is_counted(grade)).count()
    }

    /// What one hit cost the winner, in shots.
    fn price_of_a_hit(&self) -> f64 {
        self.shots(self.winner) as f64 / self.game.battle.tally(self.winner).hits.max(1) as f64
    }

    /// The hits that the loser still needed.
    fn margin(&self) -> usize {
        let seen = self.game.battle.seen_by(self.loser);
        seen.rules().ships().cell_count().saturating_sub(seen.hits().len())
    }

    /// Ships that were found before the player took over are nobody's doing.
    fn fates(&self, owner: Seat) -> Option<Vec<Fate>> {
        fates(self.game, owner).filter(|_| self.game.battle.conditions().joined_at == 0)
    }

    fn surrender(&self) -> Reason {
        let (battle, turns) = (&self.game.battle, self.game.battle.turns_by(self.loser));
        let has_cheated = self.game.caught.is_some_and(|it| it != Verdict::SealBroken);
        match () {
            () if has_cheated && self.winner == self.game.seat => Reason::Forfeit,
            () if !Review::can_judge(battle, self.loser) => Reason::EarlySurrender { turns },
            () if battle.is_one_sided() => {
                Reason::GaveUp { turns, afloat: self.afloat(self.winner) }
            }
            () => Reason::Surrender { afloat: self.both(|seat| self.afloat(seat)) },
        }
    }

    fn flagship(&self, kind: ShipKind) -> Option<Reason> {
        let mut ships = fates(self.game, self.loser)?.into_iter();
        let fate = ships.find(|fate| fate.ship.kind == kind && fate.sunk_on.is_some())?;
        Some(Reason::Flagship { kind, found: fate.found?.shot, sunk: fate.sunk_on? })
    }

    fn hunt(&self) -> Reason {
        let (seat, par) = (self.winner, self.game.setup.mode.hunt().map(|hunt| hunt.par));
        let (skill, luck) =
            (self.review.judged_skill(seat), self.review.luck(seat).unwrap_or_default());
        let (skill, moves) = (skill.unwrap_or_default(), self.moves_graded(seat, |_| true));
        let mistakes = self.moves_graded(seat, Grade::is_mistake);
        let good = self.moves_graded(seat, |grade| grade <= Grade::Good);
        let shots = self
            .game
            .battle
            .shots()
            .skip_while(|fired| fired.turn < self.game.battle.conditions().joined_at);
        let shots: Vec<bool> = shots.map(|fired| fired.shot.is_hit()).collect();
        let misses = shots.split(|&is_hit| is_hit).map(<[bool]>::len).max().unwrap_or(0);
        if par.is_none_or(|par| shots.len() <= par) {
            return match () {
                () if luck >= 2.0 * LUCK_LEAD => Reason::Lucky { hits: whole(luck) },
                () if skill >= GOOD_SKILL && 2 * good > moves => Reason::GoodAim { good, moves },
                () if luck >= 1.0 => Reason::Lucky { hits: whole(luck) },
                () => Reason::Drought { misses },
            };
        }
        let given_away = (1.0 - skill / 100.0) * moves as f64;
        match () {
            () if mistakes > 1 && given_away >= -luck * self.price_of_a_hit() => {
                Reason::Mistakes { mistakes, moves }
            }
            () if luck <= -1.0 => Reason::Unlucky { hits: whole(luck) },
            () => Reason::Drought { misses },
        }
    }

    fn duel(&self) -> Reason {
        let reasons = [
            self.first_move(),
            self.aim(),
            self.luck(),
            self.neighbours(),
            self.last_ship(),
            self.hidden(),
            self.firepower(),
            self.weapons(),
            self.finds(),
        ];
        let heaviest = reasons.into_iter().flatten().max_by(|a, b| a.1.total_cmp(&b.1));
        heaviest.map_or(Reason::Margin { hits: self.margin() }, |(reason, _)| reason)
    }

    fn first_move(&self) -> Weighed {
        let battle = &self.game.battle;
        let last = self.fates(self.winner)?.into_iter().find(|fate| fate.sunk_on.is_none())?;
        (battle.opener() == self.winner && self.margin() == 1 && last.found.is_some())
            .then_some((Reason::FirstMove, FIRST_MOVE_WEIGHT))
    }

    fn aim(&self) -> Weighed {
        let [better, worse] = self.both(|seat| self.review.judged_skill(seat).map(f64::round));
        let (better, worse) = (better?, worse?);
        let weight = (better - worse) / 100.0 * self.shots(self.loser) as f64;
        (better - worse >= SKILL_LEAD)
            .then_some((Reason::Aim { skills: [better as u8, worse as u8] }, weight))
    }

    fn luck(&self) -> Weighed {
        let [good, bad] = self.both(|seat| self.review.luck(seat));
        let (good, bad) = (good?, bad?);
        let reason = match good >= -bad {
            true => Reason::WinnersLuck { hits: whole(good) },
            false => Reason::LosersLuck { hits: whole(bad) },
        };
        (good - bad >= LUCK_LEAD).then(|| (reason, (good - bad) * self.price_of_a_hit()))
    }

    /// Each ship that is found so spares the search for it.
    fn neighbours(&self) -> Weighed {
        let stumbled_on = |fates: &[Fate]| {
            fates.iter().filter(|fate| fate.found.is_some_and(|it| it.is_beside_wound)).count()
        };
        let (lost, kept) = (self.fates(self.loser)?, self.fates(self.winner)?);
        let (ships, lead) =
            (stumbled_on(&lost), stumbled_on(&lost).checked_sub(stumbled_on(&kept))?);
        let searches = lost.len().saturating_sub(ships).max(1);
        let search = self.game.battle.tally(self.winner).misses() as f64 / searches as f64;
        (lead > 0).then_some((Reason::Neighbours { ships }, lead as f64 * search))
    }

    fn last_ship(&self) -> Weighed {
        let fates = self.fates(self.winner)?;
        let (sunk, afloat): (Vec<_>, Vec<_>) = fates.iter().partition(|it| it.sunk_on.is_some());
        let [last] = afloat[..] else { return None };
        let alone_from = sunk.iter().filter_map(|fate: &&Fate| fate.sunk_on).max()?;
        let hidden_until = last.found.map_or(self.shots(self.loser), |find| find.shot - 1);
        let shots = hidden_until.checked_sub(alone_from)?;
        // Half of such a search is what any last ship takes.
        (shots >= LONG_SEARCH)
            .then_some((Reason::LastShip { kind: last.ship.kind, shots }, shots as f64 / 2.0))
    }

    fn hidden(&self) -> Weighed {
        let short = -self.review.hits_over_odds(self.loser)?;
        (self.game.setup.hides_on_purpose && self.winner == Seat::Two && short >= LUCK_LEAD)
            .then(|| (Reason::Hidden { hits: whole(short) }, short * self.price_of_a_hit()))
    }

    fn firepower(&self) -> Weighed {
        let (rules, shots) = (self.game.rules(), self.both(|seat| self.shots(seat)));
        let has_more_guns =
            rules.turns == Turns::Salvo || self.game.battle.handicaps()[self.winner].has(Aid::Shot);
        // The last volley is unanswered, whoever has more guns.
        let last_volley = self.game.battle.turns().last()?.report.shots.len();
        let lead = shots[0].checked_sub(shots[1] + last_volley)?;
        (has_more_guns && lead > 2).then_some((Reason::Firepower { shots }, lead as f64))
    }

    fn weapons(&self) -> Weighed {
        let hits = self.both(|seat| self.review.attacks(seat).map(|it| it.hits).sum::<usize>());
        let lead = hits[0].checked_sub(hits[1])?;
        // Plain shots would have brought some of those hits.
        (lead > 2).then(|| (Reason::Weapons { hits }, lead as f64 * self.price_of_a_hit() / 2.0))
    }

    fn finds(&self) -> Weighed {
        let finds: Option<Vec<_>> = self.fates(self.loser)?.iter().map(|it| it.found).collect();
        let last = finds?.into_iter().max_by_key(|find| find.shot)?;
        let kept = self.fates(self.winner)?;
        let unfound =
            kept.iter().filter(|it| it.found.is_none_or(|it| it.turn > last.turn)).count();
        let weight = UNFOUND_SHIP_WEIGHT * unfound.checked_sub(1)? as f64;
        Some((Reason::Finds { shot: last.shot, unfound }, weight))
    }
}
