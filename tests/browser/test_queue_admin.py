"""The queue's admin pages, under the site's content security policy."""

from playwright.sync_api import expect


def test_staff_cancel_a_job_and_see_the_worker(page, site):
    page.set_default_timeout(120_000)  # the job takes every core
    page.goto("/admin/")
    text = "40 Burrwood Cub"
    job = site.post("/api/simulations/", format="dm-casual", text=text, games=100_000_000)
    page.locator(".model-job").get_by_role("link", name="Jobs").click()
    page.locator("input.action-select").check()
    page.locator("select[name=action]").select_option("cancel")
    page.get_by_role("button", name="Go").click()
    expect(page.locator(".messagelist")).to_have_text("Jobs cancelled: 1.")
    assert site.job_when(job)["state"] == "cancelled"
    page.goto("/admin/jobs/worker/")
    expect(page.locator(".field-alive")).to_have_text(["yes"])
