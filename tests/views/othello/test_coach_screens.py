from parlour.othello.ideas import Idea


def links(tab):
    return [it[1]["href"] for it in tab.controls if "href" in it[1]]


def test_the_coach_links_to_the_lesson_and_asks_again_after_a_reload(device):
    tab = device.open("othello=f5f6e6f4")
    tab.click("More", "Play from here", "More", "Turn the coach on", "g7")
    assert "g7 is an X-square" in tab.text
    assert "#othello/lesson/x-squares" in links(tab)
    question = tab.text
    tab.reload()
    assert tab.text == question
    tab.click("Take it back")
    assert tab.page.view.session.game.transcript() == "f5f6e6f4"


def test_a_finished_game_shows_its_key_moments_and_enters_the_record(device, launch):
    assert "Finish a game" in device.open("othello/record").text
    tab = launch(white=None)
    while not (session := tab.page.view.session).result:
        tab.page.view.choose(session.playable[0]) if session.playable else None
        tab.wait()
    assert "Rating: 200 →" in tab.text
    moments = [it for it in links(tab) if it.startswith("#othello/moments/")]
    assert len(moments) == 3
    tab.go(moments[0][1:])
    tab.click("Next moment")
    shown = tab.text
    tab.reload()
    assert (tab.text, f"#{tab.address}") == (shown, moments[1])
    tab.go("othello/record")
    assert {f"#othello/lesson/{it.lesson}" for it in Idea} & set(links(tab))
