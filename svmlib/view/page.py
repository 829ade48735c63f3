"""The explorer as one HTML file."""

import json
import math
from html import escape
from pathlib import Path
from typing import Any

STATIC = Path(__file__).with_name("static")

TEMPLATE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline';
    img-src data:">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{css}</style>
</head>
<body class="svm-page">
<h1>{title}</h1>
<noscript>{noscript}</noscript>
<script type="application/json" id="svmlib-page">{data}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def page(scene: dict[str, Any], settings: dict[str, Any], C: float) -> str:
    content = {"scene": scene, "settings": settings, "C": C if C < math.inf else "inf"}
    data = json.dumps(content, separators=(",", ":"), ensure_ascii=False)
    return TEMPLATE.format(
        language=settings["language"],
        title=escape(settings["text"]["title"]),
        noscript=escape(settings["text"]["noscript"]),
        css=(STATIC / "explorer.css").read_text("utf-8"),
        data=data.replace("<", "\\u003c"),  # so that no label can close the script element
        script=(STATIC / "widget.js").read_text("utf-8"),
    )
