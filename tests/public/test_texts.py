import re

import pytest

from admin.actions import LOG
from game.hall.texts import LONGEST
from game.web.public.markdown import render
from tests.admin.panel import carry_out, screen, words
from tests.browser import tour


def test_every_page_links_to_the_three_texts(app, visitor):
    cookies, stops = tour.plan(app, visitor)
    for stop in stops:
        browser = visitor()
        browser.cookies = dict(cookies[stop.who])
        reply = browser.get(stop.path)
        if reply.status not in (302, 303):
            for path in ("/impressum", "/privacy", "/house-rules"):
                assert f'href="{path}"' in reply.text, stop.path


def test_a_text_is_linked_only_while_it_is_written(admin, visitor):
    def state():
        return visitor().get("/impressum").status, "/impressum" in visitor().get("/").text

    assert state() == (404, False)
    carry_out(admin, "/texts/impressum", en="", de="Verein\r\nWeg 1")
    assert state() == (200, True)
    carry_out(admin, "/texts/impressum", en="", de=" \r\n")
    assert state() == (404, False)


def test_the_other_language_stands_in(admin, visitor):
    carry_out(admin, "/texts/house-rules", de="Seid nett.")
    page = visitor().get("/house-rules").text
    assert ('lang="de"><p>Seid nett.' in page, "Not available in your language" in page) == (True, True)
    carry_out(admin, "/texts/house-rules", en="Be kind.")
    assert "Be kind." in visitor().get("/house-rules").text
    assert "Seid nett." in visitor().get("/house-rules?lang=de").text


@pytest.mark.parametrize(
    "markdown",
    [
        "<script>alert(1)</script>",
        "a <img src=x onerror=alert(1)>",
        "[a](javascript:alert(1))",
        "[a](JaVa&#83;cript:alert(1))",
        "[a](<java\tscript:alert(1)>)",
        "<javascript:alert(1)>",
        "[a](data:image/png;base64,AAAA)",
        "[a][b]\n\n[b]: file:///etc",
        "![<b>](https://example.org/a.png)",
    ],
)
def test_markup_pictures_and_odd_links_stay_text(markdown):
    assert set(re.findall(r"<(\w+)", render(markdown))) == {"p"}


def test_what_an_operator_writes_is_kept():
    html = render("### Wer\nWeg 1\nOrt\n\n<a@example.org> [b](tel:+4930) [c](privacy#x)\n\n|a|\n|-:|\n|1|")
    assert html.startswith("<h2>Wer</h2>\n<p>Weg 1<br />\nOrt</p>")
    assert re.findall('href="(.*?)"', html) == ["mailto:a@example.org", "tel:+4930", "privacy#x"]
    assert '<table tabindex="0">' in html
    assert "<td>1</td>" in html
    assert render("```\nIBAN\n```") == "<pre><code>IBAN\n</code></pre>\n"  # It wraps, so Tab need not stop.


def test_a_preview_publishes_nothing(admin, visitor):
    page = admin.submit("/admin/texts/impressum", en="**Club** </textarea>", preview="").text
    assert ("<strong>Club</strong>" in page, page.count("</textarea>")) == (True, 2)
    assert visitor().get("/impressum").status == 404


def test_the_longest_texts_fit_in_any_script(admin, visitor):
    longest = "🎱" * LONGEST["privacy"]
    carry_out(admin, "/texts/privacy", en=longest, de=longest)
    assert longest in visitor().get("/privacy").text


@pytest.mark.parametrize(
    ("text", "cause"),
    [("x" * 501, "501 characters. Shorten it to 500"), ("x\r\nx\0", "Line 2 has a control")],
)
def test_a_refusal_names_its_cause_and_keeps_what_was_typed(admin, text, cause):
    reply = admin.submit("/admin/texts/announcement", en=text, de="Freitag")
    assert (reply.status, cause in words(reply), "Freitag</textarea>" in reply.text) == (422, True, True)


def test_an_announcement_is_new_only_when_its_words_are(hall, admin, ada, clock):
    def post(text):
        clock.now += 1
        carry_out(admin, "/texts/announcement", en=text)
        return re.search('data-posted="(.*?)"', ada.get("/").text)[1]

    assert post("Friday") == post("Friday") != post("Saturday")
    assert [action.kind for action in LOG.entries(hall.store)] == ["text_published"] * 2


def test_a_damaged_text_is_named_and_takes_no_other_page_down(admin, visitor, data):
    for name in ("privacy", "announcement"):
        carry_out(admin, f"/texts/{name}", en="Words")
        (data / f"texts/{name}.json").write_text("{")
    assert visitor().get("/").status == 200
    assert "texts/privacy.json" in visitor().get("/privacy").text
    assert "texts/announcement.json cannot be read" in screen(admin, "/texts")
    carry_out(admin, "/texts/privacy", en="Anew")
    assert "Anew" in visitor().get("/privacy").text
