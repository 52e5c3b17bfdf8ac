"""Makes the virtualenv. Arguments: its folder, and `pip`, `zipped-pip` or `system`.

pip is unpacked and not installed by ensurepip, which takes seconds for each commit and which Debian leaves out.
It also runs from its wheel, more slowly, which spares the unpacking where a setup is unlikely to call it.
"""
import glob
import importlib.util
import os
import site
import sys
import sysconfig
import venv
import zipfile

folder, kind = sys.argv[1:]
if os.path.exists(f"{folder}/pyvenv.cfg"):
    # It came with the dependencies that another commit installed.
    sys.exit()
venv.EnvBuilder(system_site_packages=kind == "system", symlinks=True).create(folder)
site_packages = glob.glob(f"{folder}/lib/*/site-packages")[0]


def bundled_wheels():
    places = [
        os.path.join(sysconfig.get_path("stdlib"), "ensurepip", "_bundled"),
        sysconfig.get_config_var("WHEEL_PKG_DIR") or "/usr/share/python-wheels",
    ]
    names = ["pip", "setuptools"] if sys.version_info < (3, 12) else ["pip"]
    for name in names:
        yield from [wheel for place in places for wheel in sorted(glob.glob(f"{place}/{name}-*.whl"))][:1]


def add_pip():
    wheels = list(bundled_wheels())
    if kind == "zipped-pip":
        with open(f"{site_packages}/pip.pth", "w") as paths:
            paths.write("\n".join(wheels))
    else:
        for wheel in wheels:
            zipfile.ZipFile(wheel).extractall(site_packages)
    # Python was started with -S, since installed packages can triple the time that it takes to start.
    site.main()
    installed = importlib.util.find_spec("pip")
    if installed and not wheels:
        os.symlink(os.path.dirname(installed.origin), f"{site_packages}/pip")

    if wheels or installed:
        body = f'exec {folder}/bin/python -m pip "$@"'
    else:
        body = 'echo "This Python has no pip. Install python3-venv, or add actions/setup-python." >&2; exit 127'
    for name in ["pip", "pip3", "pip%d.%d" % sys.version_info[:2]]:
        with open(f"{folder}/bin/{name}", "w") as script:
            script.write(f"#!/bin/sh\n{body}\n")
        os.chmod(script.name, 0o755)


if kind != "system":
    add_pip()
