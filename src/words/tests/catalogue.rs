//! Every `t!` in the source, against the catalogue.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use noughts::{Place, Variant};
use noughts_messages::{
    Catalogue, Languages, MESSAGE_END, SHOWN_EARLY, is_for_learn, pack, split_key, unpack,
};
use noughts_testing::square;
use proc_macro2::{TokenStream, TokenTree};

use crate::learn::{Lesson, Puzzle};
use crate::testing::learn_content;
use crate::words::board::sub_boards;
use crate::words::catalogue::{KEYS, LANGUAGES, next_argument};
use crate::words::{Conjunction, Grammar, learn, place, set_language, t};

/// A key, and the names of its arguments.
type Signature = (String, BTreeSet<String>);

fn catalogue(code: &str) -> Catalogue {
    serde_json::from_str(&fs::read_to_string(format!("assets/locales/{code}.json")).unwrap())
        .unwrap()
}

fn is_punctuation(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(punctuation) if punctuation.as_char() == wanted)
}

fn uses_in(source: TokenStream) -> Vec<Signature> {
    let tokens: Vec<_> = source.into_iter().collect();
    let mut uses = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        uses.extend(uses_in(group.stream()));
        let inside: Vec<_> = group.stream().into_iter().collect();
        if let [.., TokenTree::Ident(name), bang] = &tokens[..index]
            && (name == "t" || name == "phrase")
            && is_punctuation(bang, '!')
            && let [TokenTree::Literal(key), arguments @ ..] = &inside[..]
        {
            let key = key.to_string().trim_matches('"').to_owned();
            let arguments = arguments.split(|token| is_punctuation(token, ','));
            let names: Vec<_> = arguments.filter_map(|it| Some(it.first()?.to_string())).collect();
            let is_plural = names.first().is_some_and(|name| name == "count");
            let forms = if is_plural { &["_one", "_other"][..] } else { &[""] };
            uses.extend(
                forms.iter().map(|form| (key.clone() + form, names.iter().cloned().collect())),
            );
        }
    }
    uses
}

fn uses_under(path: &Path) -> Vec<Signature> {
    if path.ends_with("tests") {
        Vec::new()
    } else if path.is_dir() {
        path.read_dir().unwrap().flat_map(|entry| uses_under(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        uses_in(fs::read_to_string(path).unwrap().parse().unwrap())
    } else {
        Vec::new()
    }
}

fn arguments_of(mut template: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    while let Some((_, name, rest)) = next_argument(template) {
        names.insert(name.to_owned());
        template = rest;
    }
    names
}

fn mismatches(uses: &[Signature], catalogue: &Catalogue) -> Vec<String> {
    let wrong = uses.iter().filter_map(|(key, names)| match catalogue.get(key) {
        None => Some(format!("{key} is missing")),
        Some(template) => {
            (arguments_of(template) != *names).then(|| format!("{key} has other arguments"))
        }
    });
    // The lessons and puzzles name their own messages.
    let is_used = |key: &String| {
        split_key(key)
            .is_none_or(|(message, _)| ["lesson", "lesson-name", "idea"].contains(&message))
            || uses.iter().any(|(used, _)| used == key)
    };
    let unused = catalogue.keys().filter(|key| !is_used(key));
    wrong.chain(unused.map(|key| format!("{key} is unused"))).collect()
}

#[test]
fn the_source_and_the_catalogue_agree() {
    assert_eq!(mismatches(&uses_under(Path::new("src")), &catalogue("en")), [""; 0]);
}

#[test]
fn the_lessons_and_puzzles_and_the_catalogue_agree() {
    let (content, mut wanted) = (learn_content(), BTreeSet::new());
    for Lesson { name, .. } in &content.lessons {
        wanted.insert(format!("lesson-name.{name}"));
        wanted.extend([".task", ".idea"].map(|part| format!("lesson.{name}{part}")));
    }
    for Puzzle { idea, .. } in content.book.puzzles() {
        wanted.extend(["", ".nudge", ".about"].map(|part| format!("idea.{idea}{part}")));
    }
    let is_named = |key: &String| key.starts_with("lesson") || key.starts_with("idea.");
    let found: BTreeSet<_> = catalogue("en").into_keys().filter(is_named).collect();
    assert_eq!(Vec::from_iter(found.symmetric_difference(&wanted)), [""; 0]);
}

/// Learn's messages are downloaded with it, so anywhere else they could be empty.
#[test]
fn no_other_screen_uses_learns_words() {
    let late =
        |path: &str| uses_under(Path::new(path)).iter().filter(|it| is_for_learn(&it.0)).count();
    assert!(late("src/ui/learn") > 0);
    assert_eq!(late("src"), late("src/ui/learn") + late("src/words/learn"));
}

#[test]
fn learns_words_bend_and_count_in_their_language() {
    let words = |code| Languages::read().unwrap().learn_file(code).unwrap();
    let keys: Vec<_> = KEYS.iter().copied().filter(|key| !is_for_learn(key)).collect();
    set_language(&pack(&catalogue("ru"), &keys).unwrap(), Russian);
    assert!(learn::set_words(&words("ru"), |_| String::new()));
    let few = catalogue("ru")["goal.win_few"].replace("{{count}}", "3");
    assert_eq!(
        (t!("goal.win", count = 3), learn::of_lesson("fork.task")),
        (few, catalogue("ru")["lesson.fork.task"].clone())
    );
    for bad in ["", "<html>", words("en").trim_end_matches(MESSAGE_END)] {
        assert!(!learn::set_words(bad, |_| String::new()));
    }
    // English stands in for a message that a language lacks, and has none of its forms.
    assert!(learn::set_words(&words("en"), |_| String::new()));
    assert_eq!(t!("goal.win", count = 3), "Win in 3 moves");
}

#[test]
fn each_kind_of_mismatch_is_noticed() {
    let source = r#"html! { <p>{ t!("a", x = t!("b")) }{ t!("c", count = f(1, 2)) }</p> }"#;
    let catalogue = [("a", "{{y}}"), ("c_one", "{{count}}"), ("d", "")];
    let catalogue =
        catalogue.map(|(key, text)| (key.to_owned(), text.to_owned())).into_iter().collect();
    assert_eq!(
        mismatches(&uses_in(source.parse().unwrap()), &catalogue),
        ["b is missing", "a has other arguments", "c_other is missing", "d is unused"]
    );
}

/// These show before the wasm runs, or when it cannot, so the files hold copies of them.
#[test]
fn the_page_around_the_game_uses_the_catalogues_words() {
    let files = ["index.html", "assets/language.js", "assets/manifest.json"];
    let shell = files.map(|file| fs::read_to_string(file).unwrap()).concat();
    let english = catalogue("en");
    let is_early = |key: &str| key.starts_with("shell.") || SHOWN_EARLY.contains(&key);
    let messages: Vec<_> = english.iter().filter(|(key, _)| is_early(key)).collect();
    assert!(!messages.is_empty());
    for (key, text) in messages {
        assert!(shell.contains(text), "{key}");
    }
}

#[test]
fn plurals_follow_the_count_and_arguments_stay_text() {
    assert_eq!(t!("cell.lasts", count = 1), "goes in 1 move");
    assert_eq!(t!("cell.lasts", count = 2), "goes in 2 moves");
    assert_eq!(t!("player.named", name = "{{mark}}", mark = "X"), "{{mark}} (X)");
}

struct Russian;

impl Grammar for Russian {
    fn plural(&self, count: usize) -> String {
        if count == 3 { "few" } else { "many" }.to_owned()
    }

    fn list(&self, items: &[String], conjunction: Conjunction) -> String {
        items.join(if matches!(conjunction, Conjunction::And) { " и " } else { " или " })
    }
}

#[test]
fn a_language_bends_places_and_counts_and_english_fills_its_gaps() {
    let file = r#"{
        "hint.move": "{{place, at}}!", "place.in-region_at": "в {{cell}} {{board, of}}", "region.centre_of": "центра",
        "games.count_few": "{{count}} игры", "app.name": "",
        "threat.sends.game": "{{boards, of}}", "region.top-left_of": "угла"
    }"#;
    let keys: Vec<_> = KEYS.iter().copied().filter(|key| !is_for_learn(key)).collect();
    set_language(&pack(&serde_json::from_str(file).unwrap(), &keys).unwrap(), Russian);
    assert_eq!(
        t!("hint.move", place = place(Variant::Ultimate, square("d4"))),
        "в top left центра!"
    );
    let boards =
        sub_boards(|it| [Place::TopLeft, Place::Centre].contains(&it), Conjunction::Or).unwrap();
    assert_eq!(t!("threat.sends.game", boards), "угла или центра");
    assert_eq!([3, 1].map(|games| t!("games.count", count = games)), ["3 игры", "1 game"]);
    assert_eq!(t!("app.name"), "Noughts");
    set_language("<html>", Russian);
    assert_eq!(t!("games.count", count = 3), "3 games");
}

#[test]
fn every_message_comes_back_from_packing_whatever_another_one_holds() {
    for (code, _) in LANGUAGES {
        for awkward in ["", "a\nb", "\r\n", "\"a\": \"b\",", "\\n", "\u{2028}\0", "one"] {
            let mut catalogue = catalogue(code);
            for key in ["backup.empty", "games.count_other"] {
                catalogue.insert(key.to_owned(), awkward.to_owned());
            }
            let packed = pack(&catalogue, KEYS).unwrap();
            let messages: Vec<_> = packed.split_terminator(MESSAGE_END).collect();
            for (key, text) in &catalogue {
                let Some((base, form)) = split_key(key) else { continue };
                let message = messages[KEYS.iter().position(|&it| it == base).unwrap()];
                assert_eq!(unpack(message, form).unwrap_or_default(), text, "{code} {key}");
            }
        }
    }
}

#[test]
fn a_separator_in_a_message_is_refused_by_its_key() {
    let catalogue = [("app.name".to_owned(), "a\u{1e}b".to_owned())].into();
    assert!(pack(&catalogue, KEYS).unwrap_err().starts_with("app.name holds"));
}
