//! A link to the page that joins a game: `PAGE#battleship-…`.

use wasm_bindgen::JsValue;

use crate::platform::{JsResult, window};
use crate::session::commands::Join;
use crate::session::{AnyCommand, Checked, Command, Session, shared};
use crate::syntax::ParseError;

/// The join that the address asks for. The invitation is taken out of the address, so that a
/// reload does not join again, and a bookmark does not keep it.
pub fn take_invitation() -> JsResult<Option<AnyCommand>> {
    let location = window()?.location();
    let fragment = location.hash()?.to_ascii_lowercase();
    let Some(rest) = fragment.strip_prefix("#battleship-") else { return Ok(None) };
    let address = location.href()?;
    window()?.history()?.replace_state_with_url(&JsValue::NULL, "", address.split('#').next())?;
    // Anyone can write a link, so nothing but an invitation's own letters is read.
    let letters: String = rest.chars().take_while(char::is_ascii_alphanumeric).collect();
    Ok(Some(match Join::find(&format!("battleship-{letters}")) {
        Ok(join) => shared(join),
        Err(error) => shared(DamagedLink(error)),
    }))
}

/// A join that is always refused, so that the window shows why.
#[derive(Debug)]
struct DamagedLink(ParseError);

impl Command for DamagedLink {
    fn line(&self) -> String {
        "join".to_owned()
    }

    fn check(&self, _: &Session) -> Checked {
        Err(self.0.clone().into())
    }

    fn run(&self, session: &mut Session) -> Checked {
        self.check(session)
    }
}
