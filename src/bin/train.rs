//! Learns Ultimate's evaluation and writes it to the file named on the command line.

use std::{env, io};

fn main() -> io::Result<()> {
    let path = env::args_os().nth(1).ok_or(io::Error::other("usage: train OUTPUT_FILE"))?;
    noughts::train(path.as_ref())
}
