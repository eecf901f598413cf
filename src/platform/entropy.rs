use web_sys::js_sys::Date;

use crate::notation::Secret;

/// Fresh random bits. Should the browser have none to give, the clock is good enough for a game.
pub(crate) fn seed() -> u64 {
    let mut bytes = [0; 8];
    match getrandom::getrandom(&mut bytes) {
        Ok(()) => u64::from_le_bytes(bytes),
        Err(_) => Date::now() as u64,
    }
}

/// A fresh secret, unless the browser has no random bits to give.
pub(crate) fn secret() -> Option<Secret> {
    let mut bytes = [0; 16];
    getrandom::getrandom(&mut bytes).ok().map(|()| Secret(bytes))
}
