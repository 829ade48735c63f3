"""A lecturer's clone: the working tree, committed, with things that students must not see."""

import shutil
import subprocess

from tools.website import ROOT

SECRET = "TheExamKey"
COMMITTED = [
    "exam_key.md",
    "docs/exam_key.md",
    "docs/images/exam_key.svg",
    "notebooks/en/exam_key.ipynb",
    "tests/exam_key.py",
    "tools/exam_key.py",
]
UNCOMMITTED = [
    "README.md",
    "docs/teaching.md",
    "notebooks/en/07_exam.ipynb",
    "notebooks/source/07_exam.md",
    "svmlib/__init__.py",
    "svmlib/exam_key.py",
    "tools/website/root/exam_key.html",
]


def git(folder, *arguments):
    settings = ["user.name=test", "user.email=test@example.org", "commit.gpgsign=false"]
    options = [part for setting in settings for part in ("-c", setting)]
    return subprocess.check_output(["git", *options, *arguments], cwd=folder, encoding="utf-8")


def copy_with_secrets(clone):
    listed = git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    add_secret(clone, COMMITTED)
    git(clone, "init", "--quiet")
    git(clone, "add", "--all")
    git(clone, "commit", "--quiet", "--no-verify", "--message=Set the exam")
    add_secret(clone, UNCOMMITTED)


def add_secret(clone, names):
    for name in names:
        with (clone / name).open("a", encoding="utf-8") as file:
            file.write(f"\n# {SECRET}\n")
