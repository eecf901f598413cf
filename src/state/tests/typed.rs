use super::*;

#[test]
fn many_spellings_mean_two() {
    for two in
        ["2", " 2 ", "02", "0000000000002", "+2", "２", "٢", "۲", "२", "\u{3000}２", "\u{200f}٠٢"]
    {
        assert_eq!(parse_typed_move(two, two, 3), Ok(square("b2")), "{two:?}");
    }
}

#[test]
fn only_the_wrong_field_is_blamed() {
    let cases = [
        (TypingErrorKind::Empty, &["", " \t"][..]),
        (TypingErrorKind::NotANumber, &["b", "2.5", "1 2", "1,2", "-", "2e0", "²", "🙂"]),
        (TypingErrorKind::OutOfRange, &["0", "4", "-1", "257", "99999999999999999999"]),
    ];
    for (kind, texts) in cases {
        for text in texts {
            let blame = |field| Err(TypingError { field, kind, size: 3 });
            assert_eq!(parse_typed_move(text, "1", 3), blame(Field::Row), "{text:?}");
            assert_eq!(parse_typed_move("1", text, 3), blame(Field::Column), "{text:?}");
        }
    }
}

#[test]
fn the_range_follows_the_board() {
    assert_eq!(parse_typed_move("9", "4", 9), Ok(square("d9")));
    assert!(parse_typed_move("6", "1", 5).is_err());
}
