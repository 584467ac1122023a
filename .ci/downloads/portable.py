"""Checks that the two programs in FOLDER ask for nothing that their system may lack.

Usage: portable.py linux GLIBC-VERSION FOLDER
       portable.py windows ICON FOLDER
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import pefile
from elftools.elf.elffile import ELFFile

GLIBC = set("ld-linux-x86-64.so.2 libc.so.6 libdl.so.2 libm.so.6 libpthread.so.0".split())
# Every Windows 10 has these.
API_SETS = ("api-ms-win-core-", "api-ms-win-shcore-")
WINDOWS = """advapi32 avrt bcryptprimitives combase comctl32 gdi32 imm32 kernel32 mmdevapi msvcrt
    ntdll ole32 oleaut32 opengl32 propsys rpcrt4 shcore shell32 user32 userenv winmm
    ws2_32""".split()


def numbers(version: str) -> list[int]:
    return [int(number) for number in version.split(".")]


def linux_faults(program: Path, oldest: str) -> Iterator[str]:
    elf = ELFFile.load_from_path(program)
    for tag in elf.get_section_by_name(".dynamic").iter_tags("DT_NEEDED"):
        if tag.needed not in GLIBC:
            yield f"needs {tag.needed}, which is no part of glibc"
    for _, versions in elf.get_section_by_name(".gnu.version_r").iter_versions():
        for version in versions:
            wanted = version.name.removeprefix("GLIBC_")
            if not wanted[0].isdigit() or numbers(wanted) > numbers(oldest):
                yield f"needs {version.name}, which glibc {oldest} lacks"


def windows_faults(program: Path, icon: bytes) -> Iterator[str]:
    exe = pefile.PE(program, fast_load=True)
    tables = [
        pefile.DIRECTORY_ENTRY[f"IMAGE_DIRECTORY_ENTRY_{it}"] for it in ("IMPORT", "RESOURCE")
    ]
    exe.parse_data_directories(tables)
    for entry in exe.DIRECTORY_ENTRY_IMPORT:
        library = entry.dll.decode().lower().removesuffix(".dll")
        if library not in WINDOWS and not library.startswith(API_SETS):
            yield f"imports {library}.dll, which is not known to come with Windows"

    kind = "GUI" if program.stem == "avb-gui" else "CUI"
    if exe.OPTIONAL_HEADER.Subsystem != pefile.SUBSYSTEM_TYPE[f"IMAGE_SUBSYSTEM_WINDOWS_{kind}"]:
        yield "opens a console" if kind == "GUI" else "has no console"

    if kind == "CUI":
        return
    pictures = list(resources(exe, "RT_ICON"))
    if not any(resources(exe, "RT_GROUP_ICON")) or not pictures:
        yield "has no icon"
    elif not icon.endswith(b"".join(pictures)):
        yield "has another icon than the game's"


def resources(exe: pefile.PE, kind: str) -> Iterator[bytes]:
    kinds = exe.DIRECTORY_ENTRY_RESOURCE.entries if hasattr(exe, "DIRECTORY_ENTRY_RESOURCE") else []
    for folder in (it.directory for it in kinds if it.id == pefile.RESOURCE_TYPE[kind]):
        for entry in folder.entries:
            place = entry.directory.entries[0].data.struct
            yield exe.get_data(place.OffsetToData, place.Size)


def main() -> None:
    system, expected, folder = sys.argv[1:]
    for name in ("avb", "avb-gui"):
        if system == "linux":
            faults = linux_faults(Path(folder, name), expected)
        else:
            faults = windows_faults(Path(folder, f"{name}.exe"), Path(expected).read_bytes())
        if report := "\n".join(f"error: {name} {fault}" for fault in faults):
            sys.exit(report)


main()
