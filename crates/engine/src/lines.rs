//! Lines from another program, which may never end one.

use std::io::{self, BufRead, Read};
use std::iter;

use noughts::Engine;

/// Like [`BufRead::lines`], but a line that is over the protocol's limit comes as soon as that is
/// known, and the rest of it is dropped.
pub(crate) fn read(mut input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    let mut was_cut = false;
    let mut next = move || {
        if was_cut {
            input.skip_until(b'\n')?;
        }
        let mut line = Vec::new();
        input.by_ref().take(Engine::REQUEST_LIMIT as u64 + 1).read_until(b'\n', &mut line)?;
        let is_end = line.is_empty();
        was_cut =
            line.pop_if(|byte| *byte == b'\n').is_none() && line.len() > Engine::REQUEST_LIMIT;
        Ok((!is_end).then(|| String::from_utf8_lossy(&line).into_owned()))
    };
    iter::from_fn(move || next().transpose())
}
