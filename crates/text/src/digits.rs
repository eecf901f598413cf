//! Digits in the scripts that players type.

/// The zero of each script's decimal digits: ASCII, Arabic-Indic, Persian, nine Indian scripts,
/// Thai, Lao, Tibetan, Burmese, Khmer and full-width.
const ZEROS: [u16; 18] = [
    0x30, 0x660, 0x6f0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xe50,
    0xed0, 0xf20, 0x1040, 0x17e0, 0xff10,
];

pub fn digit(character: char) -> Option<u8> {
    let mut offsets = ZEROS.iter().map(|&zero| u32::from(character).wrapping_sub(zero.into()));
    offsets.find(|&offset| offset < 10).map(|digit| digit as u8)
}

pub fn is_digit(character: char) -> bool {
    digit(character).is_some()
}
