from tests.deploy.apache import passenger_host


def test_a_staked_game_is_played_through_passenger_under_a_sub_path(packages):
    with passenger_host(packages) as site:
        site.play_a_staked_game()
        assert 'src="/spiele/static/' in site.get("/").text
        assert site.get("/static/hall/link.js").status == 200
        assert [site.get(path).status for path in ("/app.py", "/.git/config", "/baza/notes")] == [404] * 3
        assert "Admin password (shown only once)" in (site.folder / "error.log").read_text()
