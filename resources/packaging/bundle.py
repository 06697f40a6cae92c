"""Makes the self-contained archive from an environment that holds the conda package.

Usage: bundle.py ENVIRONMENT STATED_PREFIX ARCHIVE_STEM

STATED_PREFIX is the path that the environment's libraries were told they have.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

# Loaded by name at run time, so no list of dependencies has them.
LOADED_LATER = [
    "bin/secret-tool",
    "lib/libduckdb.so",
    "lib/mariadb/plugin/caching_sha2_password.so",
    "lib/mariadb/plugin/client_ed25519.so",
    "lib/mariadb/plugin/mysql_clear_password.so",
    "lib/mariadb/plugin/sha256_password.so",
    "lib/qt6/plugins/iconengines/libqsvgicon.so",
    "lib/qt6/plugins/imageformats/libqsvg.so",
    "lib/qt6/plugins/platforminputcontexts/*.so",
    "lib/qt6/plugins/platforms/libqoffscreen.so",
    "lib/qt6/plugins/platforms/libqwayland.so",
    "lib/qt6/plugins/platforms/libqxcb.so",
    "lib/qt6/plugins/platformthemes/libqxdgdesktopportal.so",
    "lib/qt6/plugins/sqldrivers/libqsqlite.so",
    "lib/qt6/plugins/tls/*.so",
    "lib/qt6/plugins/wayland-decoration-client/*.so",
    "lib/qt6/plugins/wayland-shell-integration/libxdg-shell.so",
]
DATA = ["share/qt6/translations/qtbase_*.qm", "ssl/cacert.pem"]
# The program points its libraries at these as it starts.
BUNDLED = Path("share/penstock/bundled")
MOVED_DATA = {
    "fonts/DejaVuSans.ttf": "fonts/DejaVuSans.ttf",
    "fonts/SourceCodePro-Regular.ttf": "fonts/SourceCodePro-Regular.ttf",
    "share/X11/locale": "locale",
    "share/X11/xkb": "xkb",
}
# These packages are split from another, which holds the text of their licence.
LICENCE_ELSEWHERE = {"libfreetype6": "freetype"}


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    licence: str
    files: tuple[str, ...]
    unpacked: Path


def packages_in(environment: Path) -> dict[str, Package]:
    records = (json.loads(path.read_text()) for path in sorted(environment.glob("conda-meta/*.json")))
    return {
        record["name"]: Package(
            record["name"],
            record["version"],
            record["license"],
            tuple(record["files"]),
            Path(record["extracted_package_dir"]),
        )
        for record in records
    }


def matching(environment: Path, patterns: list[str]) -> list[Path]:
    found = {pattern: sorted(environment.glob(pattern)) for pattern in patterns}
    if missing := [pattern for pattern, paths in found.items() if not paths]:
        sys.exit(f"The environment lacks {', '.join(missing)}")
    return [path for paths in found.values() for path in paths]


def libraries_of(programs: list[Path], environment: Path) -> set[Path]:
    """Those of the environment, under the names by which they are loaded. The rest are the C library's."""
    listing = subprocess.run(["ldd", *programs], check=True, capture_output=True, text=True).stdout
    if "not found" in listing:
        sys.exit(listing)
    loaded = (Path(path) for path in re.findall(r"=> (.+) \(0x", listing))
    return {path for found in loaded if (path := found.parent.resolve() / found.name).is_relative_to(environment)}


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, dirs_exist_ok=True)
    else:
        shutil.copy2(source, target)


def trust_the_systems_authorities(libcurl: Path, stated_prefix: str) -> None:
    """Azure's client offers no way to name them, and libcurl's own default is not where the archive is unpacked."""
    built_in = f"{stated_prefix}/ssl/cacert.pem".encode()
    systems = b"/etc/ssl/certs/ca-certificates.crt"
    code = libcurl.read_bytes()
    if built_in not in code or len(systems) > len(built_in):
        sys.exit(f"{libcurl} has no room for the path of the system's authorities")
    libcurl.write_bytes(code.replace(built_in, systems.ljust(len(built_in), b"\0")))


def write_licences(bundled: list[Package], packages: dict[str, Package], environment: Path, folder: Path) -> None:
    lines = ["# What this archive bundles", "", "All are conda-forge's builds. Each folder here has a licence's text."]
    lines += ["", "| Package | Version | Licence | Home |", "|---|---|---|---|"]
    for package in bundled:
        about = json.loads((package.unpacked / "info/about.json").read_text())
        lines.append(f"| {package.name} | {package.version} | {package.licence} | {about.get('home', '')} |")
        texts = packages[LICENCE_ELSEWHERE.get(package.name, package.name)].unpacked / "info/licenses"
        if texts.is_dir():
            copy(texts, folder / package.name)
        for file in (file for file in package.files if file.startswith("share/licenses/")):
            copy(environment / file, folder / package.name / Path(file).name)
        # SQLite is in the public domain.
        if not (folder / package.name).is_dir() and package.licence != "blessing":
            sys.exit(f"{package.name} comes without the text of its licence")
    lines += ["", "nlohmann_json (MIT) is compiled into the program."]
    (folder / "README.md").write_text("\n".join(lines) + "\n")


def bundle(environment: Path, stated_prefix: str, root: Path) -> None:
    packages = packages_in(environment)
    programs = matching(environment, ["bin/penstock", *LOADED_LATER])
    own = (environment / file for file in packages["penstock"].files)
    kept = {*own, *programs, *libraries_of(programs, environment), *matching(environment, DATA)}
    for path in kept:
        copy(path, root / path.relative_to(environment))
    for source, name in MOVED_DATA.items():
        copy(environment / source, root / BUNDLED / name)
    copy(Path(__file__).with_name("fonts.conf"), root / BUNDLED / "fonts.conf")
    trust_the_systems_authorities(root / "lib/libcurl.so.4", stated_prefix)

    taken = {path.resolve() for path in kept} | {(environment / source).resolve() for source in MOVED_DATA}
    bundled = [
        package
        for package in packages.values()
        if package.name != "penstock"
        and any(not taken.isdisjoint((path, *path.parents)) for path in map(environment.joinpath, package.files))
    ]
    write_licences(bundled, packages, environment, root / "share/doc/penstock/licences")


def main(environment: str, stated_prefix: str, archive_stem: str) -> None:
    name = Path(archive_stem).name
    with tempfile.TemporaryDirectory() as scratch:
        bundle(Path(environment).resolve(), stated_prefix, Path(scratch, name))
        archive = f"{archive_stem}.tar.gz"
        subprocess.run(["tar", "--owner=0", "--group=0", "-C", scratch, "-czf", archive, name], check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
