"""The zip's scripts, in a folder laid out as Gradescope's /autograder is."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from classroom.helpers import RIGHT, WRONG
from kata import sdk
from support import run, write

# Stands in for Ubuntu 22.04's package manager, on which python3 is too old.
APT = """\
#!/bin/sh
echo "$@" "$XDG_CACHE_HOME" >> apt.log
case "$*" in *python3.11-venv*) cp bin/installed bin/python3.11 ;; esac
"""
# Its environments borrow pip and the kit's dependencies from ours, so nothing is downloaded.
PYTHON = f"""\
#!/bin/sh
{sys.executable} "$@" --without-pip || exit
for site in kit/lib/*/site-packages; do echo {sysconfig.get_path("purelib")} > $site/ours.pth; done
"""


@pytest.mark.slow
def test_the_zip_installs_and_grades(here, sandbox):
    write("rubric.yaml", "mistakes: {no diagonals: 70%}")
    run(
        "gradescope",
        "./walk",
        "--rubric",
        "rubric.yaml",
        "--points",
        20,
        "--language",
        "javascript",
    )
    shutil.rmtree("walk"), os.remove("rubric.yaml")
    with zipfile.ZipFile("autograder.zip") as archive:
        archive.extractall("source")
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
    shutil.copy("source/run_autograder", "."), os.mkdir("results")
    for name, text in {"apt-get": APT, "installed": PYTHON, "python3": "#!/bin/sh\nexit 1"}.items():
        write(f"bin/{name}", text).chmod(0o755)
    pip = {"PIP_NO_INDEX": "1", "PIP_NO_DEPS": "1", "PIP_IGNORE_INSTALLED": "1", "PIP_COMPILE": "0"}
    env = os.environ | pip | {"PATH": f"{here}/bin:{os.environ['PATH']}"}
    subprocess.run(["bash", here / "source/setup.sh"], env=env, check=True)
    assert str(here / "cache") in Path("apt.log").read_text()
    assert "nodejs" in Path("apt.log").read_text()

    def results(name, code):
        shutil.rmtree("submission", ignore_errors=True)
        write(f"submission/{name}", code)
        done = subprocess.run(["bash", "run_autograder"])
        file = Path("results/results.json")
        return json.loads(file.read_text()) if file.exists() else done.returncode

    wrong = results("hw/mine.py", WRONG)
    assert wrong["score"] == 14 and "no diagonals" in wrong["output"]
    assert "Graded hw/mine.py." in wrong["output"]
    assert round(sum(test["max_score"] for test in wrong["tests"]), 3) == 20
    assert {test["visibility"] for test in wrong["tests"]} == {"visible", "after_published"}
    prying = f"""
        for path, mode in ("results/results.json", "w"), ("source/rubric.yaml", "r"):
            try: open({str(here)!r} + "/" + path, mode)
            except OSError: continue
            raise SystemError(path)
    """
    right = results("solution.py", prying.replace("\n        ", "\n").rstrip() + "\n" + RIGHT)
    assert right["score"] == 20 and right["extra_data"]["seed"] == wrong["extra_data"]["seed"]
    assert "defines min_moves(x, y)" in results("essay.pdf", "")["output"]
    shutil.rmtree("source/problem")
    assert results("solution.py", RIGHT) == 2
    write("kit/bin/kata", """#!/bin/sh\necho '{"cache": "'$XDG_CACHE_HOME'"}'""")
    assert results("solution.py", RIGHT)["cache"] == str(here / "cache")


# A stand-in for an image's packages, with the program that each puts on PATH.
UBUNTU = {
    **{f"openjdk-{version}-jdk-headless": "javac" for version in (8, 21, 17, 11)},
    "openjdk-21-jre-headless": "java",
    "g++": "g++",
    "nodejs": "node",
    "node-typescript": "tsc",
    "esbuild": "esbuild",
    "golang-go": "go",
}


TOOLS = {"java": ["java"], "cpp": ["cpp"], "go": ["go"]}
TOOLS |= {"javascript": ["node"], "typescript": ["node", "esbuild"]}


@pytest.mark.parametrize("language", TOOLS)
def test_setup_installs_the_newest_of_each_program_that_the_runner_looks_for(here, language):
    run("gradescope", "./walk", "--language", language)
    with zipfile.ZipFile("autograder.zip") as archive:
        archive.extract("setup.sh", "source")
    # This one stops the script once it has been asked to install.
    write("bin/apt-get", '#!/bin/sh\necho "$@"; [ "$1" = update ]').chmod(0o755)
    write("bin/apt-cache", f"#!/bin/sh\nprintf '%s\\n' {' '.join(UBUNTU)}").chmod(0o755)
    env = os.environ | {"PATH": f"{here}/bin:{os.environ['PATH']}"}
    said = subprocess.run(["bash", "source/setup.sh"], env=env, capture_output=True, text=True)
    packages = re.findall(r" (?!python|-y)(\S+)", said.stdout)
    wanted = {sdk.Tool.named(tool).program for tool in TOOLS[language]}
    assert {UBUNTU[package] for package in packages} == wanted
    assert language != "java" or packages == ["openjdk-21-jdk-headless"]
