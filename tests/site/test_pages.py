"""Every page, as files and on a phone."""

import re
from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest

from tests.browser.screen import read, type_c
from tests.site.host import PHONE, visit, visitor
from tests.site.phone import FAULTS, faults_by_every_method
from tools.build_notebooks import editions, sources
from tools.website.course import MANUAL

LANGUAGES = ["en", "zh"]


class Parsed(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.ids, self.links, self.loads = set(), [], []
        self.feed(file.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.ids.add(given.get("id"))
        if address := given.get("href") or given.get("src"):
            (self.links if tag == "a" else self.loads).append(address)


parsed = cache(Parsed)


def pages(site, language):
    return [file.relative_to(site).as_posix() for file in sorted((site / language).rglob("*.html"))]


def test_both_languages_have_every_page(site):
    names = [*(source.stem for source in sources()), "index", "playground", "practice"]
    docs = [f"docs/{name}" for name in MANUAL]
    english, chinese = ({name[3:-5] for name in pages(site, language)} for language in LANGUAGES)
    assert english == chinese >= {*names, *docs}


def test_no_link_is_dead_or_leaves_the_sub_path(site):
    for file in site.rglob("*.html"):
        for address in parsed(file).links + parsed(file).loads:
            url = urlsplit(address)
            if url.scheme:
                assert address not in parsed(file).loads, (file, address)
                continue
            target = (file.parent / unquote(url.path)).resolve() if url.path else file
            assert target.is_relative_to(site), (file, address)
            assert target.is_file(), (file, address)
            assert not url.fragment or unquote(url.fragment) in parsed(target).ids, (file, address)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_is_typeset_and_fits_a_phone(browser, host, site, language):
    faults = {}
    with visitor(browser, host, **PHONE) as page:
        for name in pages(site, language):
            visit(page, name)
            faults[name] = faults_by_every_method(page)
            # Only the manual may speak of Jupyter's keys.
            if "/docs/" not in name and "Shift+Enter" in page.inner_text("article"):
                faults[name].append("Shift+Enter")
    assert {name: found for name, found in faults.items() if found} == {}
    assert host.engine_files() == []


def test_a_request_to_another_host_is_blocked_and_is_a_fault(browser, host):
    elsewhere = f"http://localhost:{host.server_port}{urlsplit(host.url).path}icon.svg"
    load = "(url) => fetch(url, { mode: 'no-cors' }).then(() => 'loaded', () => 'blocked')"
    with pytest.raises(AssertionError, match="localhost"), visitor(browser, host) as page:
        outcome = page.evaluate(load, elsewhere)
    assert outcome == "blocked"


def test_the_check_sees_a_formula_that_is_cut_off_or_raw(browser, host):
    with visitor(browser, host, **PHONE) as page:
        visit(page, "en/01_tour.html")
        page.add_style_tag(content="div.math .katex { font-size: 60px !important }")
        page.locator("h1").evaluate(
            "(title) => { title.append('$x$'); title.style.width = '500px' }"
        )
        found = {fault[:4] for fault in page.evaluate(FAULTS)}
    assert found == {"The ", "Raw:", "Cut "}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lesson_shows_each_cell_and_links_the_steps_that_need_the_notebook(site, language):
    for source in sources():
        html = (site / language / f"{source.stem}.html").read_text("utf-8")
        cells = [
            cell
            for cell in editions(source)[language].cells
            if cell.cell_type == "code" and "jupyter" not in cell.metadata
        ]
        in_notebook = sum("notebook" in cell.metadata.get("tags", []) for cell in cells)
        assert html.count('class="highlight-python') >= len(cells)
        assert html.count(f'href="{source.stem}.ipynb" download') == in_notebook + 1
        last_lines = [
            cell.source.splitlines()[-1]
            for cell in cells
            if "notebook" not in cell.metadata.get("tags", [])
        ]
        assert html.count('data-kind="explorer"') >= sum(
            line.startswith("explore(") for line in last_lines
        )


def test_the_slider_works_at_once_and_code_can_be_copied(page, host):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(page, "en/01_tour.html")
    root = page.locator(".svm-explorer").first
    assert read(root)["roles"] == ["margin_sv", "non_sv", "margin_sv", "margin_sv", "noise_sv"]
    assert type_c(root, "3")["roles"] == ["margin_sv", "non_sv", "margin_sv", "non_sv", "margin_sv"]
    assert host.engine_files() == []
    page.get_by_text("Show the Python").first.click()
    page.locator(".copybtn").first.click()
    first = next(cell for cell in editions(sources()[0])["en"].cells if cell.cell_type == "code")
    assert page.evaluate("navigator.clipboard.readText()") == first.source


def test_the_language_switch_keeps_the_page_and_its_problem(page):
    visit(page, "index.html")
    page.get_by_role("link", name="English").click()
    page.locator(".sidebar-tree").get_by_role("link", name="Manual").click()
    page.get_by_role("link", name="The API").click()
    page.locator(".svm-language").click()
    assert page.url.endswith("/zh/docs/api.html")
    visit(page, "zh/playground.html#data=square")
    before = type_c(page.locator(".svm-explorer"), "1/8")
    page.locator(".svm-language").click()
    page.wait_for_url("**/en/playground.html#*")
    after = read(page.locator(".svm-explorer"))
    assert (after["C"], after["roles"]) == (before["C"], before["roles"])


def test_the_explorer_and_the_forms_follow_dark_mode(page):
    for name, part in ("playground", ".svm-explorer"), ("practice", ".svm-exercise"):
        for system, theme, dark in ("dark", "auto", 1), ("dark", "light", 0), ("light", "dark", 1):
            page.emulate_media(color_scheme=system)
            visit(page, f"en/{name}.html")
            page.evaluate("(theme) => document.body.dataset.theme = theme", theme)
            ink = page.locator(part).evaluate("(el) => getComputedStyle(el).color")
            assert (int(re.findall(r"\d+", ink)[0]) > 128) == dark


def test_the_summary_prints_alone_on_one_page(page):
    for language in LANGUAGES:
        visit(page, f"{language}/07_exam.html")
        page.evaluate("window.print = () => {}; 0")
        page.locator(".svm-print button").click()
        assert (
            len(re.findall(rb"/Type /Page\b", page.pdf(format="A4", prefer_css_page_size=True)))
            == 1
        )


def test_each_licence_is_shipped_and_listed(site):
    listed = {link for link in parsed(site / "en/licences.html").links if "licences/" in link}
    files = list((site / "licences").iterdir())
    assert listed == {f"../licences/{file.name}" for file in files}
    assert all(len(file.read_text("utf-8")) > 900 for file in files)
