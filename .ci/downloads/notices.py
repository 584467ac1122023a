"""Usage: cargo tree --prefix none | notices.py FOLDER

Prints the licence texts of the crates on standard input. FOLDER has standard texts, named as SPDX
names them, for the crates that are published with none. A crate that is left with none is an error.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
CODE = {".rs", ".a"}
UNLINKED = {"tests", "examples", "benches"}
# This licence's text names no holder, so any crate's copy serves another.
BOOST = "BSL-1.0"


def linked_crates() -> list[dict]:
    wanted = {tuple(line.split()[:2]) for line in sys.stdin if line.strip()}
    metadata = subprocess.check_output(["cargo", "metadata", "--locked", "--format-version=1"])
    known = {(it["name"], f"v{it['version']}"): it for it in json.loads(metadata)["packages"]}
    # The workspace's own crates have no source.
    return [known[key] for key in sorted(wanted) if known[key]["source"]]


def own_texts(crate: dict) -> list[str]:
    """They may lie deep, as where a crate has taken in a font or another's code."""
    root = Path(crate["manifest_path"]).parent
    files = sorted(file.relative_to(root) for file in root.rglob("*") if file.is_file())
    return [
        (root / file).read_text(encoding="utf-8", errors="replace").strip("\n")
        for file in files
        if NOTICE.search(str(file)) and file.suffix not in CODE and file.parts[0] not in UNLINKED
    ]


def standard_text(crate: dict, crates: list[dict]) -> str:
    terms = crate["license"] or ""
    if terms == BOOST:
        for copy in (text for it in crates if it["license"] == BOOST for text in own_texts(it)):
            return copy
    holders = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
    for choice in [] if " AND " in terms else re.split(" OR |/", terms):
        if (file := Path(sys.argv[1], f"{choice}.txt")).is_file():
            text = file.read_text(encoding="utf-8").strip("\n")
            return text.replace("<year> <copyright holders>", holders)
    sys.exit(f"error: {crate['name']} has no licence file, and there is no text for '{terms}'")


def main() -> None:
    crates = linked_crates()
    if not crates:
        sys.exit("error: no crate was named on standard input")
    sys.stdout.reconfigure(encoding="utf-8")
    print("These libraries are part of Ants versus Bees. Each is unchanged, and its source is at")
    print("its address. The texts of their licences follow the list, and cover them alone.")
    users = defaultdict(list)
    for crate in crates:
        name, version = crate["name"], crate["version"]
        print(f"\n{name} {version}: {crate['license']}")
        for line in [f"https://crates.io/crates/{name}/{version}", *crate["authors"]]:
            print(f"    {line}")
        for text in own_texts(crate) or [standard_text(crate, crates)]:
            users[text].append(f"{name} {version}")
    for text, names in users.items():
        print("", "=" * 80, *dict.fromkeys(names), "=" * 80, "", text, sep="\n")


main()
