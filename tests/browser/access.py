"""What a screen reader and a finger need of any page."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
FINDINGS = """async (root) => (await axe.run(root, { resultTypes: ["violations"] })).violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 160)}`)"""
# A link inside a sentence is as tall as its line, as WCAG allows.
SMALL = """(root) => [...root.querySelectorAll("a[href], button, select, summary, input")]
    .filter((node) => node.checkVisibility({ visibilityProperty: true }))
    .filter((node) => !(node.matches("a") && getComputedStyle(node).display === "inline"
        && node.closest("p, li, td")))
    .map((node) => node.closest("label") ?? node)
    .filter((node) => {
        const { width, height } = node.getBoundingClientRect();
        return width > 1 && Math.min(width, height) < 43.5;
    })
    .map((node) => node.outerHTML.slice(0, 120))"""


def serious_findings(root):
    root.page.evaluate(AXE.read_text("utf-8"))
    return root.evaluate(FINDINGS)


def small_targets(root):
    return root.evaluate(SMALL)
