use super::*;

#[test]
fn a_rung_plays_the_same_whatever_the_clock_and_earlier_searches() {
    let request = "game=ultimate&moves=e5-d4&level=ladder&rung=9&seed=3";
    let mut used = Engine::new(|| f64::MAX);
    used.answer("game=ultimate&moves=e5-d4&nodes=50000");
    assert_eq!(used.answer(&format!("{request}&ms=0")), Engine::new(|| 0.0).answer(request));
}

#[test]
fn no_rung_but_the_first_few_overlooks_a_win_or_a_block() {
    let mut bot = Bot::new(1);
    for rung in Rung::all().skip(3) {
        assert_eq!(bot.choose(&game("game=5x5&moves=a1-a5-b1-e3-c1"), rung.into()), square("d1"));
        assert_eq!(bot.choose(&game("moves=a1-b2-b1"), rung.into()), square("c1"));
        assert_eq!(bot.choose(&game("moves=a1-a2-b1-b2"), rung.into()), square("c1"));
    }
}

#[test]
fn in_ultimate_each_lower_rung_outplays_the_one_two_below() {
    let mut bot = Bot::new(1);
    for lower in Rung::all().take(7) {
        let sides = ByMark { x: lower.moved(2).into(), o: lower.into() };
        let mut outcome =
            |first| bot.play_out(Game::new(Variant::Ultimate, first), sides).position().outcome();
        let outcomes: Vec<_> = [Mark::BOTH; 20].concat().into_iter().map(&mut outcome).collect();
        let wins = |mark| outcomes.iter().filter(|&&it| it == Some(Outcome::Win(mark))).count();
        assert!(wins(Mark::X) > 2 * wins(Mark::O), "{lower}");
    }
}
