from game.hall.settings import HallSettings, settings
from tests.admin.panel import carry_out, log_in, screen, words
from tests.server import ADMIN_PASSWORD
from tests.visitor import PASSWORD

WARNING = "still the one from the setup"


def is_admin(visitor):
    return visitor.get("/admin/").status == 200


def test_a_player_is_led_to_the_login_and_changes_nothing(ada):
    assert ada.get("/admin/").headers["Location"] == "/admin/login"
    assert ada.submit("/admin/players/1/balance", amount="5", reason="mine").status == 403
    assert ada.submit("/admin/login", password=PASSWORD).status == 401
    assert ada.balance() == 1000


def test_logging_in_and_out_each_end_the_old_session_id(visitor):
    browser, copy = visitor(), visitor()
    browser.get("/admin/login")
    copy.cookies = dict(browser.cookies)
    log_in(browser, f" {ADMIN_PASSWORD} ")
    assert not is_admin(copy)
    copy.cookies = dict(browser.cookies)
    assert is_admin(copy)
    carry_out(browser, "/logout")
    assert not is_admin(browser)
    assert not is_admin(copy)


def test_the_login_lapses_after_twelve_hours_however_busy(admin, clock):
    clock.now += 12 * 3600 - 1
    carry_out(admin, "/settings", name="Hall", starting_balance="1")
    clock.now += 1
    assert not is_admin(admin)


def test_the_admin_and_a_player_share_a_browser_and_leave_it_separately(ada):
    log_in(ada)
    assert ada.balance() == 1000
    ada.do("/api/logout")
    assert is_admin(ada)
    ada.log_in("ada")
    carry_out(ada, "/logout")
    assert ada.balance() == 1000


def test_a_new_password_ends_the_warning_and_other_logins(admin, visitor):
    other = log_in(visitor())
    for current, new in (("wrong", "a better one"), (ADMIN_PASSWORD, "short"), (ADMIN_PASSWORD,) * 2):
        assert admin.submit("/admin/password", password=current, new_password=new).status == 422
    assert WARNING in screen(admin, "/")
    carry_out(admin, "/password", password=ADMIN_PASSWORD, new_password="a better one")
    assert WARNING not in screen(admin, "/")
    assert "Admin password changed" in screen(admin, "/log")
    assert not is_admin(other)
    log_in(other, "a better one")


def test_the_settings_reach_players(admin, hall, visitor):
    chosen = {"name": " Zum\u00a0 Queue ", "currency": "Taler", "starting_balance": "2 500"}
    carry_out(admin, "/settings", **chosen, registration_open="y")
    assert settings(hall.store) == HallSettings(name="Zum Queue", currency="Taler", starting_balance=2500)
    assert "2,500 Taler" in words(visitor().register("cy").get("/account"))
    carry_out(admin, "/settings", **chosen)
    assert "not taking new players" in visitor().get("/register").text


def test_forms_complain_in_german(admin):
    reply = admin.submit("/admin/settings?lang=de", name="Halle", starting_balance="viel")
    assert "Startguthaben: Gib eine ganze Zahl von 0 bis 1 000 000 000 ein." in words(reply)
