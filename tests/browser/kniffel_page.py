"""People who play Kniffel through its pages, in any language."""

from playwright.sync_api import expect

from tests.browser.rooms import Desktop, Phone


class AtKniffel:
    def _enter_list(self):
        self.visit("/kniffel/").page.fill("#guest-name", self.login)

    def create(self, title, size, complete=True):
        self._enter_list()
        self.page.fill("#title", title)
        self.choose(size=size, mode="full" if complete else "upper")
        self.hit("#create")
        self.sees("#roster", self.login)
        return self

    def join_game(self, title):
        self._enter_list()
        self.hit(f"#games li:has(h3:text-is('{title}')) button")
        self.sees("#roster", self.login)
        return self

    def start(self):
        self.hit("#next-step")
        expect(self.page.locator("#card")).to_be_hidden()

    def has_turn(self):
        return self.page.locator("#felt.mine").count() > 0

    def roll(self):
        """Waits for the turn, and returns the dice."""
        with self.page.expect_response("**/roll") as reply:
            self.hit("#roll[aria-disabled=false]")
        dice, left = (reply.value.json()[part] for part in ("dice", "rolls_left"))
        expect(self.page.locator("#rolls")).to_have_attribute("data-left", str(left))
        expect(self.page.locator("#rolled")).to_contain_text(", ".join(map(str, dice)))
        return dice

    def score(self, field=None):
        """In the first free field unless one is named. A zero is confirmed."""
        button = f"#score-{field}" if field else "[data-field] >> nth=0"
        zero = self.page.inner_text(button) == "0"
        with self.page.expect_response("**/save") as reply:
            self.hit(button)
            if zero:
                self.hit("#zero-yes")
        assert reply.value.ok
        expect(self.page.locator("[data-field]")).to_have_count(0)

    def play_turn(self):
        self.roll()
        self.score()

    def leave(self):
        self.hit("#leave")
        self.hit("#leave-yes")
        self.page.wait_for_url("**/kniffel/")

    def totals(self):
        return [int(total) for total in self.page.locator("#sheet tfoot td").all_inner_texts()]


class KniffelDesktop(AtKniffel, Desktop):
    pass


class KniffelPhone(AtKniffel, Phone):
    pass
