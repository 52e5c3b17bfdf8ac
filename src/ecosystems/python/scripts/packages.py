"""Installs the specs in its arguments into a folder, and prints what is there as name==version."""

import glob, os, subprocess, sys
from importlib.metadata import distributions

load_pip, target, *specs = sys.argv[1:]
run_pip = load_pip + "import runpy; runpy.run_module('pip', run_name='__main__', alter_sys=True)"
options = ["--target", target, "--no-cache-dir", "--no-warn-conflicts", "--progress-bar", "off"]
status = subprocess.call([sys.executable, "-c", run_pip, "install", *options, "--", *specs], stdout=sys.stderr)
if status:
    sys.exit(status)

# Python reads .pth files only in site folders, and this one is on PYTHONPATH.
if glob.glob(target + "/*.pth") and not os.path.exists(target + "/sitecustomize.py"):
    with open(target + "/sitecustomize.py", "w") as file:
        file.write("import os, site\nsite.addsitedir(os.path.dirname(__file__))\n")

for pin in sorted({f"{found.metadata['Name']}=={found.version}" for found in distributions(path=[target])}):
    print(pin)
