"""Imports the modules that are named, and prints the versions that they state."""
import json
import os
import sys

answer = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)
names, sys.argv = sys.argv[1:], sys.argv[:1]
versions = []
for name in names:
    try:
        module = __import__(name)
    except SystemExit:
        # A module that is also a command has loaded, if it gets as far as its usage line.
        continue
    for attribute in ["__version__", "VERSION", "version", "version_info"]:
        value = vars(module).get(attribute)
        if value and isinstance(value, (str, tuple)):
            versions.append(str(value)[:200])
        if value and isinstance(value, tuple):
            versions.append(".".join(map(str, value[:3]))[:200])

json.dump({"versions": versions}, answer)
answer.flush()
# A thread that the import started must not keep the setup waiting.
os._exit(0)
