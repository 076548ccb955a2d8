"""A player who switches to Russian builds, mends and simulates a deck in it, on a phone."""

from playwright.sync_api import expect

SLOW = 400_000  # milliseconds: compiling the simulator on a busy machine


def test_the_builder_a_verdict_and_a_report_are_in_russian(phone, accessible):
    phone.goto("/")
    phone.get_by_label("EN: language and theme").click()
    phone.get_by_role("button", name="Русский").click()
    expect(phone.locator("html")).to_have_attribute("lang", "ru")

    phone.get_by_role("link", name="Forge Rush").click()
    verdict = phone.locator("#verdict")
    phone.get_by_role("button", name="На одну больше: Burrwood Cub").click()
    phone.get_by_role("button", name="Цифры").click()
    expect(verdict).to_contain_text("Нелегальна: 1 нарушение")
    expect(verdict).to_contain_text("В колоде 5 копий карты «Burrwood Cub».")
    expect(phone.locator("#standing-below")).to_be_in_viewport(ratio=1)
    verdict.get_by_role("button", name="Оставить 4").click()
    expect(verdict).to_contain_text("✓ Легальна")

    phone.get_by_role("button", name="Колода", exact=True).click()
    phone.get_by_role("button", name="Симуляция").click()
    report = phone.locator("#job")
    expect(report).to_have_attribute("data-state", "done", timeout=SLOW)
    expect(report).to_contain_text("Сыграно партий: 100\u00a0000 из 100\u00a0000")
    expect(report).to_contain_text("Средний ход победы")
    accessible(phone, schemes=["light"])
