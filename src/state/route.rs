//! Where a player can be, and how that is written as an address. `docs/formats.md` lists them.

use std::rc::Rc;
use std::str::FromStr;

use noughts::notation::{NotationError, play_moves, quote, write_moves};
use noughts::{Analysis, Game, Mark, PositionDraft, Square, Variant};
use noughts_coach::Branch;
use strum::{EnumString, IntoStaticStr};

use crate::learn::{Day, LearnRoute, LearnRouteError, SetPage};
use crate::library::{GameId, GameRecord, OpponentKind};
use crate::notation::{Address, Link, LinkError, read_draft, with_length, write_draft};

/// What stands before the fragment of the link that a QR code holds.
const QR_CODE: &str = "qr&";

/// A screen, and what it is to open with. This is all that one screen knows of another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Play(PlayRoute),
    Study(Box<StudyRoute>),
    Learn(Result<LearnRoute, LearnRouteError>),
    Games,
    Editor(PositionDraft),
    /// A QR code, with the fragment of the link that it shows.
    QrCode(String),
}

/// What Play opens with. All but `Board` change the game in play, and so never stay in the address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PlayRoute {
    /// The game in play, as it stands.
    Board(Option<Panel>),
    Link(Box<Result<Link, LinkError>>),
    /// A friend's link that seemed to be another pair's, and that the player says is their own.
    Claim(Box<Link>),
    Resume(GameId),
    /// The game that an entry of the history was left with, or if that is gone an empty board.
    Return(GameId, Variant),
    /// The game in play, with the moves that were tapped on its empty board while the page loaded.
    EarlyMoves(Box<Game>),
    /// An unscored copy of the link's position.
    Practise(Box<Link>),
    /// A new game on the Ladder, for a player who has finished its course.
    Ladder(Variant),
}

/// What Play can open over or under its board, so that Back closes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    GameList,
    More,
    MoveList,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StudyRoute {
    /// A copy of the whole game, and who played it.
    pub(crate) link: Link,
    /// The mark of a person who played it alone at this device. It is in the [note](Route::note),
    /// and so is not passed on with the address.
    pub(crate) you: Option<Mark>,
    pub(crate) part: StudyPart,
    pub(crate) mode: StudyMode,
    /// The lines that have been tried beside the game. They are in no address, but in the
    /// [note](Route::note).
    pub(crate) lines: Vec<Rc<Game>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StudyPart {
    Review,
    Analyse,
}

/// What Study is to look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StudyMode {
    /// A review's first card.
    Review,
    /// A review's last card.
    Summary,
    /// The game, with so many moves on the board.
    At(usize),
    /// The player's own `moves`, played after `at` moves of the game.
    Line { at: usize, moves: Vec<Square> },
    /// Show why, for the move that follows so many moves.
    WhyAt(usize, Branch),
    /// Show why, for the best move at the game's end. An address has no analysis, since nobody
    /// could trust its proof.
    WhyHint(Option<Analysis>),
    /// Show why, for a cell that the player is yet to pick at the game's end.
    WhyCell,
}

/// How a route is reached, and so what Back will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Navigation {
    /// Adds an entry to the history.
    Push,
    /// Replaces the current entry.
    Replace,
    /// Goes back to the route's entry if the player came from there, and otherwise adds one.
    Back,
}

/// A kind of entry in the browser's history. Its spelling is kept with the entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum HistoryKind {
    Play,
    GameList,
    More,
    MoveList,
    Review,
    /// Study, with no moves.
    EmptyBoard,
    Why,
    Learn,
    Course,
    Exercise,
    SetPicker,
    SetResult,
    Worksheet,
    Games,
    Editor,
    QrCode,
}

impl HistoryKind {
    /// Whether one such entry may follow another. Study's may, since a pasted game is kept only in
    /// its address.
    pub(crate) fn can_repeat(self) -> bool {
        matches!(self, Self::Review | Self::EmptyBoard)
    }

    pub(crate) fn panel(self) -> Option<Panel> {
        match self {
            Self::GameList => Some(Panel::GameList),
            Self::More => Some(Panel::More),
            Self::MoveList => Some(Panel::MoveList),
            _ => None,
        }
    }
}

impl Route {
    pub(crate) const PLAY: Self = Self::Play(PlayRoute::Board(None));
    pub(crate) const LEARN: Self = Self::Learn(Ok(LearnRoute::Menu));

    pub(crate) fn learn(route: LearnRoute) -> Self {
        Self::Learn(Ok(route))
    }

    pub(crate) fn panel(panel: Panel) -> Self {
        Self::Play(PlayRoute::Board(Some(panel)))
    }

    pub(crate) fn empty_study(variant: Variant) -> Self {
        Self::study_of(&Game::new(variant, Mark::X), 0)
    }

    /// Study, with a game that is nobody's in particular, after so many of its moves.
    pub(crate) fn study_of(game: &Game, moves: usize) -> Self {
        let link = Link::between_people(game.clone());
        Self::Study(Box::new(StudyRoute::new(link, None, StudyMode::At(moves))))
    }

    /// Reads a fragment, less its `#`. `None` means that it is nothing of ours.
    pub(crate) fn read(fragment: &str, today: Day) -> Option<Self> {
        let address = &Address::parse(fragment);
        let view = address.value("view").flatten();
        let refused = |error| Self::Play(PlayRoute::Link(Err(error).into()));
        if let Some(link) = fragment.strip_prefix(QR_CODE) {
            return Some(match Link::read(link) {
                Some(Err(error @ (LinkError::TooLong | LinkError::CutOff))) => refused(error),
                _ => Self::QrCode(link.to_owned()),
            });
        } else if let Some(route) = LearnRoute::read(address, today).filter(|_| !address.is_cut()) {
            return Some(Self::Learn(route));
        } else if view.as_deref() == Some("set-up") {
            return Some(read_draft(address).map_or_else(refused, Self::Editor));
        }
        let is_study = view.as_deref() == Some("study");
        let link = match Link::from_address(address) {
            Some(link) => link,
            None if is_study => Ok(Link::between_people(Game::new(Variant::Classic, Mark::X))),
            None => return (address.first_word == "games").then_some(Self::Games),
        };
        Some(match link {
            Ok(link) if is_study => StudyRoute::read(link, address)
                .map_or_else(refused, |route| Self::Study(route.into())),
            link => Self::Play(PlayRoute::Link(link.into())),
        })
    }

    /// Reads a query and a fragment. It gives the route, if there is one, and the query that should
    /// stay in the address.
    pub(crate) fn read_address(query: &str, fragment: &str, today: Day) -> (Option<Self>, String) {
        // Some apps turn the `#` into a `?`. But a query with only `v` or `id` is somebody else's.
        let lower = query.to_ascii_lowercase();
        if !["moves=", "game=", "puzzle=", "lesson="].iter().any(|key| lower.contains(key)) {
            return (Self::read(fragment, today), query.to_owned());
        }
        match Self::read(fragment, today).or_else(|| Self::read(query, today)) {
            None => (None, query.to_owned()),
            route => {
                let language = Address::parse(query).value("lang").flatten();
                (route, language.map(|code| format!("lang={code}")).unwrap_or_default())
            }
        }
    }

    /// The route's fragment, without its `#`. Play has none, so that a reload resumes the saved
    /// game.
    pub(crate) fn fragment(&self) -> String {
        match self {
            Self::Play(_) => String::new(),
            Self::Study(route) => route.fragment(),
            Self::Learn(route) => route.as_ref().unwrap_or(&LearnRoute::Menu).to_string(),
            Self::Games => "games".to_owned(),
            Self::Editor(draft) => format!("view=set-up&{}", write_draft(draft)),
            Self::QrCode(link) => format!("{QR_CODE}{link}"),
        }
    }

    /// The fragment for the address bar. A position is often sent from there, so it has a `len`.
    pub(crate) fn address(&self) -> String {
        let fragment = self.fragment();
        match fragment.split_once('&') {
            Some((view, keys)) if view.starts_with("view=") => {
                format!("{view}&{}", with_length(keys))
            }
            _ => fragment,
        }
    }

    /// What the history's entry keeps besides the address: in Study a row for the player's mark, and
    /// one for each line, and in a set the pupil's go. It outlasts a reload, has no limit on its
    /// length, and is not passed on with a link.
    pub(crate) fn note(&self) -> String {
        let route = match self {
            Self::Study(route) => route,
            Self::Learn(Ok(LearnRoute::Set { go: Some(go), .. })) => return go.to_string(),
            _ => return String::new(),
        };
        let mut note = route.you.map_or("", <&str>::from).to_owned() + "\n";
        note.extend(route.lines.iter().map(|line| write_moves(line.moves()) + "\n"));
        note
    }

    /// Takes what [`Self::note`] has written.
    pub(crate) fn with_note(mut self, note: &str) -> Self {
        if let Self::Learn(Ok(LearnRoute::Set { go, .. })) = &mut self {
            *go = note.parse().ok();
        } else if let (Self::Study(route), Some((you, lines))) = (&mut self, note.split_once('\n'))
        {
            route.you = you.parse().ok();
            route.lines.clear();
            for moves in lines.split_terminator('\n') {
                let line = play_moves(route.link.game.without_moves(), moves);
                route.lines.extend(line.ok().map(Rc::new));
            }
        }
        self
    }

    pub(crate) fn history_kind(&self) -> HistoryKind {
        match self {
            Self::Play(PlayRoute::Board(Some(Panel::GameList))) => HistoryKind::GameList,
            Self::Play(PlayRoute::Board(Some(Panel::More))) => HistoryKind::More,
            Self::Play(PlayRoute::Board(Some(Panel::MoveList))) => HistoryKind::MoveList,
            Self::Play(_) => HistoryKind::Play,
            Self::Study(route) => match route.mode {
                StudyMode::WhyAt(..) | StudyMode::WhyHint(_) | StudyMode::WhyCell => {
                    HistoryKind::Why
                }
                _ if route.link.game.moves().is_empty() => HistoryKind::EmptyBoard,
                _ => HistoryKind::Review,
            },
            Self::Learn(Ok(LearnRoute::Menu) | Err(_)) => HistoryKind::Learn,
            Self::Learn(Ok(LearnRoute::Course(_))) => HistoryKind::Course,
            Self::Learn(Ok(LearnRoute::Set { page: SetPage::Picker, .. })) => {
                HistoryKind::SetPicker
            }
            Self::Learn(Ok(LearnRoute::Set { page: SetPage::Result, .. })) => {
                HistoryKind::SetResult
            }
            Self::Learn(Ok(LearnRoute::Set {
                page: SetPage::Worksheet | SetPage::Answers,
                ..
            })) => HistoryKind::Worksheet,
            Self::Learn(Ok(_)) => HistoryKind::Exercise,
            Self::Games => HistoryKind::Games,
            Self::Editor(_) => HistoryKind::Editor,
            Self::QrCode(_) => HistoryKind::QrCode,
        }
    }

    /// Study, with a copy of the first `moves` moves of one of the player's games.
    pub(super) fn study(record: &GameRecord, moves: usize, mode: StudyMode) -> Self {
        let mut link = record.link(moves);
        link.game.drop_undone_moves();
        if record.setup().opponent != OpponentKind::Computer {
            link = Link::between_people(link.game);
        }
        let you = record.setup().you().filter(|_| record.was_played_here());
        Self::Study(Box::new(StudyRoute::new(link, you, mode)))
    }
}

impl StudyRoute {
    pub(super) fn new(link: Link, you: Option<Mark>, mode: StudyMode) -> Self {
        let part = match mode {
            StudyMode::Review | StudyMode::Summary | StudyMode::WhyAt(..) => StudyPart::Review,
            _ => StudyPart::Analyse,
        };
        Self { link, you, part, mode, lines: Vec::new() }
    }

    pub(super) fn read(link: Link, address: &Address) -> Result<Self, LinkError> {
        let (end, value) = (link.game.cursor(), |key| address.value(key).flatten());
        let (mut lines, card) = (Vec::new(), value("at"));
        let at = || read_key(address, "at", |&at: &usize| at <= end);
        let mode = match (card.as_deref(), value("why").as_deref()) {
            (Some("mistake"), _) => StudyMode::Review,
            (Some("summary"), _) => StudyMode::Summary,
            (Some(_), Some("move")) => StudyMode::WhyAt(at()?.unwrap_or(end), Branch::Played),
            (Some(_), Some("better")) => StudyMode::WhyAt(at()?.unwrap_or(end), Branch::Better),
            (None, Some("hint")) => StudyMode::WhyHint(None),
            (None, Some("cell")) => StudyMode::WhyCell,
            _ => {
                let at = at()?.unwrap_or(end);
                match value("line") {
                    Some(cells) => {
                        let line = play_moves(link.game.at(at), &cells)?;
                        let moves = line.played()[at..].to_vec();
                        lines.extend(
                            (!link.game.moves().starts_with(line.played())).then(|| line.into()),
                        );
                        StudyMode::Line { at, moves }
                    }
                    None => StudyMode::At(at),
                }
            }
        };
        let you = read_key(address, "you", |_| true)?;
        let mut route =
            Self { lines, ..Self::new(Link { friend: None, tag: None, ..link }, you, mode) };
        if let (StudyMode::At(_) | StudyMode::Line { .. }, Some("review")) =
            (&route.mode, value("part").as_deref())
        {
            route.part = StudyPart::Review;
        }
        Ok(route)
    }

    pub(super) fn fragment(&self) -> String {
        let part = if self.part == StudyPart::Review { "&part=review" } else { "" };
        let mode = match &self.mode {
            StudyMode::Review => "&at=mistake".to_owned(),
            StudyMode::Summary => "&at=summary".to_owned(),
            StudyMode::At(at) => format!("{part}&at={at}"),
            StudyMode::Line { at, moves } => format!("{part}&at={at}&line={}", write_moves(moves)),
            StudyMode::WhyAt(at, Branch::Played) => format!("&at={at}&why=move"),
            StudyMode::WhyAt(at, Branch::Better) => format!("&at={at}&why=better"),
            StudyMode::WhyHint(_) => "&why=hint".to_owned(),
            StudyMode::WhyCell => "&why=cell".to_owned(),
        };
        format!("view=study&{}{mode}", self.link.write())
    }
}

/// An empty value counts as absent, as in any link.
fn read_key<T: FromStr>(
    address: &Address,
    key: &'static str,
    is_valid: impl Fn(&T) -> bool,
) -> Result<Option<T>, NotationError> {
    let parse = |text: String| {
        let unknown = || NotationError::Unknown { key, value: quote(&text) };
        text.parse().ok().filter(is_valid).ok_or_else(unknown)
    };
    address.value(key).flatten().map(parse).transpose()
}
