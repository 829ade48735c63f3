"""The course as a static site. tools/build_site.py builds it, and docs/site.md describes it."""
