//! The arena's players sail the same voyages.

use std::io::Write;
use std::sync::Arc;

use rayon::prelude::*;

use crate::arena::results::count;
use crate::arena::{ArenaError, Options};
use crate::core::voyage::{Charter, Sailor, Voyage, VoyageCode, VoyageRefusal};
use crate::core::{Choice as _, Seed};
use crate::store::voyage_data;

pub fn play(options: &Options, seed: u64, out: &mut dyn Write) -> Result<(), ArenaError> {
    let (games, danger) = (options.games as usize, options.danger);
    let first = voyage_data().flagships.first().map(|it| it.name.clone()).unwrap_or_default();
    let flagship = options.flagship.clone().unwrap_or(first);
    writeln!(out, "{} at danger {danger} in the {flagship}, seed {seed}.", count(games, "voyage"))?;
    let sail_all = |game: usize| {
        let seed = Seed::from_number(seed).child("voyage", game as u64);
        let code = VoyageCode::random(&mut seed.stream("code", 0));
        let charter = Charter { code, danger, flagship: flagship.clone() };
        let voyage = Voyage::new(Arc::clone(voyage_data()), charter)?;
        let mut wins = [0; Sailor::ALL.len()];
        for &sailor in Sailor::ALL {
            wins[sailor as usize] = usize::from(sail(voyage.clone(), sailor, seed)?.is_won());
        }
        Ok(wins)
    };
    let add = |a: [usize; _], b: [usize; _]| Ok(std::array::from_fn(|it| a[it] + b[it]));
    let wins = (0..games).into_par_iter().map(sail_all).try_reduce(Default::default, add);
    for (sailor, wins) in Sailor::words().zip(wins.map_err(ArenaError::Voyage)?) {
        writeln!(out, "Wins {sailor}: {wins}")?;
    }
    Ok(out.flush()?)
}

/// Plays a voyage to its end.
pub fn sail(mut voyage: Voyage, sailor: Sailor, seed: Seed) -> Result<Voyage, VoyageRefusal> {
    let rng = &mut seed.stream("sailor", 0);
    while let Some(deed) = sailor.deed(&voyage, rng) {
        voyage.apply(deed)?;
    }
    Ok(voyage)
}
